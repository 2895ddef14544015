package sps.swing.flow;

import sps.core.play.Duel.Side;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.wording.RuleWording;
import sps.wording.SaluteWording;

/** The sentences that tell how a match is going. A computer's opponent is "you"; two people go by their names. */
public final class MatchWording {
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

    /** Gives a round's result in one word, which in a duel is the winner's name. */
    public static String inAWord(Outcome outcome, MatchPresenter match) {
        return switch (outcome) {
            case WIN -> match.isDuel() ? Wording.shortened(match.name(Side.FIRST), SHORT_NAME) : "Won";
            case DRAW -> "Draw";
            case LOSS -> match.isDuel() ? Wording.shortened(match.name(Side.SECOND), SHORT_NAME) : "Lost";
        };
    }

    /** Tells a round to a screen reader. */
    public static String spoken(Round round, MatchPresenter match) {
        String whose = match.isDuel() ? match.sitting().name() + "’s " : "your ";
        String shapes = "Round " + round.number() + ": " + whose + round.player() + " against " + round.opponent();
        return shapes + ". " + RuleWording.reason(round) + ". " + verdict(round.outcome(), match) + ".";
    }

    /** Tells the score to a screen reader. */
    public static String spoken(MatchPresenter match) {
        Score score = match.sitting().score();
        return match.sitting().name() + " " + score.points() + ", " + match.name(Side.SECOND) + " "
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
        return match.sitting().score().rounds() == 0 ? "No rounds were played" : SaluteWording.salute(match.sitting());
    }

    /** Gives both sides' points. */
    public static String points(Score score) {
        return score.points() + " – " + score.opponentPoints();
    }
}
