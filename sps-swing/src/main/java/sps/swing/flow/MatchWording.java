package sps.swing.flow;

import sps.core.host.OpponentName;
import sps.core.host.Unfinished;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.wording.Phrases;
import sps.wording.RuleWording;

/** The sentences that tell how a match is going. A computer's opponent is "you"; two people go by their names. */
public final class MatchWording {
    /** Says how to come back to a match that was left. */
    public static final String WAY_BACK =
            "The match is kept. To go on, press Continue on the welcome screen, or run “sps resume”.";

    private static final int SHORT_NAME = 8;

    private MatchWording() {}

    /** Says who won a round. */
    public static String verdict(Outcome outcome, MatchPresenter match) {
        return switch (outcome) {
            case WIN -> match.isDuel() ? match.sitting().name() + " wins the round" : "You win the round";
            case DRAW -> "A draw";
            case LOSS -> match.sitting().opponent().startingSentence() + " wins the round";
        };
    }

    /** Gives a round's result in one word. */
    public static String inAWord(Outcome outcome, MatchPresenter match) {
        return switch (outcome) {
            case WIN -> match.isDuel() ? Wording.shortened(match.sitting().name(), SHORT_NAME) : "Won";
            case DRAW -> "Draw";
            case LOSS ->
                match.isDuel() ? Wording.shortened(match.sitting().opponent().label(), SHORT_NAME) : "Lost";
        };
    }

    /** Tells a round to a screen reader. */
    public static String spoken(Round round, MatchPresenter match) {
        String whose = match.isDuel() ? match.sitting().name() + "’s " : "your ";
        return "Round " + round.number() + ": " + whose + round.player().name() + " against "
                + round.opponent().name() + ". " + RuleWording.reason(round) + ". " + verdict(round.outcome(), match)
                + ".";
    }

    /** Tells the score to a screen reader. */
    public static String spoken(MatchPresenter match) {
        Score score = match.sitting().score();
        return match.sitting().name() + " " + score.points() + ", " + match.name(Duel.Side.SECOND) + " "
                + score.opponentPoints() + ".";
    }

    /** Counts the rounds that each side won, and the draws. */
    public static String tally(MatchPresenter match) {
        Score score = match.sitting().score();
        return (match.isDuel() ? inAWord(Outcome.WIN, match) : "Wins") + ": " + score.wins() + ", "
                + (match.isDuel() ? inAWord(Outcome.LOSS, match) : "Losses") + ": " + score.losses() + ", Draws: "
                + score.draws();
    }

    /** Greets the end of a match. */
    public static String salute(MatchPresenter match) {
        String name = match.sitting().name();
        OpponentName opponent = match.sitting().opponent();
        if (match.sitting().score().rounds() == 0) {
            return "No rounds were played";
        }
        return match.sitting()
                .result()
                .map(outcome -> switch (outcome) {
                    case WIN -> congratulations(name);
                    case DRAW -> "A shared victory for " + name + " and " + opponent.inSentence() + "!";
                    case LOSS -> match.isDuel() ? congratulations(opponent.label()) : defeat(match);
                })
                .orElse(match.isDuel() ? "The match was left unfinished" : name + " left the match unfinished");
    }

    /** To lose to the rival is seldom bad luck. */
    private static String defeat(MatchPresenter match) {
        String name = match.sitting().name();
        return match.evening().host().setup().remembersPlayers()
                ? "The Rival wins. Can you surprise it next time, " + name + "?"
                : match.sitting().opponent().startingSentence() + " wins. Better luck next time, " + name + "!";
    }

    private static String congratulations(String name) {
        return "Congratulations, " + name + "! You win!";
    }

    /** Says where a match was left. */
    public static String standing(Unfinished match) {
        Score score = match.score();
        return score.points() + " – " + score.opponentPoints() + " after " + Phrases.count(score.rounds(), "round");
    }
}
