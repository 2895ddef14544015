package sps.wording;

import java.util.List;
import java.util.Optional;
import sps.core.host.HeadToHead;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/** What is said when a match is over. */
public final class SaluteWording {
    private SaluteWording() {}

    /** Greets the winner, or says where the match was left. */
    public static String salute(Sitting match) {
        String name = match.name();
        String other = match.opponent().inSentence();
        Score score = match.score();
        boolean isDuel = match.setup().isDuel();
        if (match.result().isEmpty()) {
            return (isDuel ? "The game is left" : name + " leaves the game") + " unfinished, at " + points(score) + ".";
        }
        return switch (match.result().get()) {
            case WIN -> congratulations(name, score);
            case DRAW -> "A shared victory! " + name + " and " + other + " finish " + points(score) + ".";
            case LOSS -> isDuel ? congratulations(other, score.opposite()) : comfort(match);
        };
    }

    private static String congratulations(String winner, Score theirs) {
        return "Congratulations, " + winner + "! You win " + points(theirs) + ".";
    }

    /** Praise is for whoever got at least half way. */
    private static String comfort(Sitting lost) {
        Score theirs = lost.score().opposite();
        String praise = 2 * theirs.opponentPoints() >= theirs.points() ? "Well played" : "Better luck next time";
        return lost.opponent().startingSentence() + " wins " + points(theirs) + ". " + praise + ", " + lost.name()
                + ".";
    }

    /** Writes both sides' points: "10-4". */
    public static String points(Score score) {
        return score.points() + "-" + score.opponentPoints();
    }

    /** Explains a match that a drawn round has ended, where the hands show no winner. */
    public static Optional<String> endedByADraw(Round last, Sitting match) {
        boolean byItsPoint =
                last.outcome() == Outcome.DRAW && match.setup().game().scoring().points(Outcome.DRAW) > 0;
        return match.result().filter(result -> byItsPoint).map(result -> "The draw's point ended the match.");
    }

    /** Gives the running score of matches: "Ann won 2", "Rival won 5", "1 drawn". A name may end in a number. */
    public static List<String> runningScore(String player, String opponent, HeadToHead met) {
        return List.of(player + " won " + met.won(), opponent + " won " + met.lost(), met.drawn() + " drawn")
                .subList(0, met.drawn() == 0 ? 2 : 3);
    }

    /** Makes a sentence of a {@link #runningScore}. */
    public static String inASentence(List<String> runningScore) {
        return "Matches so far: " + String.join(", ", runningScore) + ".";
    }
}
