package sps.wording;

import java.util.Locale;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Step;
import sps.core.rules.Outcome;

/** A review of one match, or of all of somebody's, in words that speak to the player. */
public record ReviewWording(BothSides sides, boolean ofAllMatches) {
    /** Says which rounds are reviewed. */
    public String extent() {
        return ofAllMatches ? "all matches" : "this match";
    }

    /** Leads the review: the plainest habit, or the verdict if there is none. */
    public String headline() {
        return sides.own().habits().stream()
                .findFirst()
                .map(Habit::headline)
                .orElseGet(() -> sides.own().isReadable() ? "Your last shapes give away your next" : verdict());
    }

    /** Gives one thing to do about the headline. */
    public String tip() {
        if (!sides.own().habits().isEmpty()) {
            return sides.own().habits().get(0).tip();
        }
        if (sides.own().isReadable()) {
            return "Pick each shape afresh, as if you threw a die.";
        }
        return sides.verdict() == BothSides.Reading.NO_HABIT
                ? "Keep mixing your shapes."
                : "Play some more rounds, and look again.";
    }

    /** Sums the review up. It claims no more than its tests found, and nothing that the score belies. */
    public String verdict() {
        return switch (sides.verdict()) {
            case TOO_FEW_ROUNDS -> "Too few rounds to tell";
            case NO_HABIT -> "Nothing gave you away";
            case SLIGHT_HABIT -> "You gave a little away";
            case PLAIN_HABIT -> "You were easy to read" + (lead() > 0 ? ", but came out ahead" : "");
            case OUTPLAYED -> "The other side won by more than luck";
        };
    }

    private long lead() {
        return sides.own().lead().lastEntry().getValue();
    }

    /** Names a step in a chart's key. */
    public static String step(Step step) {
        return step.description().substring(0, 1).toUpperCase(Locale.ROOT)
                + step.description().substring(1);
    }

    /** Tells a habit in one line, with its counts. Only the first habit's tip is given, since two cannot both be followed. */
    public static String inALine(Habit habit) {
        return habit.headline() + ". " + habit.evidence();
    }

    /** Heads what follows a result: "After a win". */
    public static String after(Outcome result) {
        return "After a " + result.name().toLowerCase(Locale.ROOT);
    }

    /** Says whether skill has shown, and in which rounds. */
    public String luckVerdict() {
        return (ofAllMatches ? "Over all matches, " : "In this match, ")
                + switch (sides.beyondLuck()) {
                    case WIN -> "you did better than luck explains";
                    // On an unbalanced table, the best mix gains by itself against shapes that are not worth playing.
                    case DRAW ->
                        sides.opposite().beyondLuck() == Outcome.LOSS
                                ? "the other side did worse than luck explains"
                                : "luck could explain the score";
                    case LOSS -> "you did worse than luck explains";
                };
    }

    /** Gives the score that {@link #luckVerdict()} is about, and its odds. */
    public String odds() {
        String score = lead() == 0
                ? "as many rounds as"
                : Phrases.count(Math.abs(lead()), "round") + (lead() > 0 ? " more than" : " fewer than");
        return "You won " + score + " you lost. " + sides.describeLuck();
    }

    /** Gives the other side's plainest habit, which the player could use, and says who that is. */
    public String otherSide() {
        return (ofAllMatches ? "The other side is all your opponents, taken as one. " : "") + sides.describeOther();
    }
}
