package sps.wording;

import java.util.List;
import java.util.Optional;
import sps.core.bots.simple.Prediction;
import sps.core.host.HeadToHead;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.HostAccess;

/** What the rival expected, and how a player stands against an opponent. */
public final class RivalWording {
    private RivalWording() {}

    /** Explains the round just played; empty against any other opponent. */
    public static Optional<String> expectation(Sitting match, Setup setup) {
        return Optional.of(HostAccess.get()
                        .lastPrediction(match)
                        .map(prediction -> "The rival expected "
                                + setup.game()
                                        .rules()
                                        .shapes()
                                        .get(prediction.shape())
                                        .name() + ": " + because(prediction) + ".")
                        .orElse("The rival had no real clue, and guessed."))
                .filter(line -> setup.remembersPlayers());
    }

    private static String because(Prediction prediction) {
        return switch (prediction.reason()) {
            case OWN_OPENING -> "you have opened like this before";
            case OTHERS_OPENING -> "somebody else opened like this";
            case FAVOURITE -> "you play it a lot";
            case SEQUENCE -> "you often go on like this";
            case PATTERN -> "it sees a pattern in this match";
            case MOST_PEOPLE -> "most people go on like this";
        };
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
