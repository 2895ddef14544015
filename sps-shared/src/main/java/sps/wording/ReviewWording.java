package sps.wording;

import java.util.List;
import java.util.Locale;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Step;
import sps.core.rules.Outcome;

/** A review in words that speak to the player. */
public record ReviewWording(BothSides sides) {
    /** Leads the review: the plainest habit, or the verdict if there is none. */
    public String headline() {
        return sides.own().habits().stream().findFirst().map(Habit::headline).orElseGet(this::verdict);
    }

    /** Gives one thing to do about the headline. */
    public String tip() {
        List<Habit> habits = sides.own().habits();
        if (!habits.isEmpty()) {
            return habits.get(0).tip();
        }
        return sides.verdict() == BothSides.Verdict.NO_HABIT
                ? "Keep mixing your shapes."
                : "Play some more rounds, and look again.";
    }

    /** Sums the review up. It claims no more than its tests found, and nothing that the score belies. */
    public String verdict() {
        boolean ahead = sides.own().lead().lastEntry().getValue() > 0;
        return switch (sides.verdict()) {
            case TOO_FEW_ROUNDS -> "Too few rounds to tell";
            case NO_HABIT -> "Nothing gave you away";
            case SLIGHT_HABIT -> "You gave a little away";
            case PLAIN_HABIT -> "You were easy to read" + (ahead ? ", but came out ahead" : "");
            case OUTPLAYED -> "The other side won by more than luck";
        };
    }

    /** Names a step in a chart's key. */
    public static String step(Step step) {
        return step.description().substring(0, 1).toUpperCase(Locale.ROOT)
                + step.description().substring(1);
    }

    /** Tells a habit in one line: what it is, what to do, and the counts. */
    public static String inALine(Habit habit) {
        return habit.headline() + ". " + habit.tip() + " " + habit.evidence();
    }

    /** Heads what follows a result: "After a win". */
    public static String after(Outcome result) {
        return "After a " + result.name().toLowerCase(Locale.ROOT);
    }

    /** Says whether skill has shown. */
    public String luckVerdict() {
        return switch (sides.beyondLuck()) {
            case WIN -> "You did better than luck explains";
            // On an unbalanced table, the best mix gains by itself against shapes that are not worth playing.
            case DRAW ->
                sides.opposite().beyondLuck() == Outcome.LOSS
                        ? "The other side did worse than luck explains"
                        : "Luck could explain the score";
            case LOSS -> "You did worse than luck explains";
        };
    }

    /** Gives the other side's plainest habit, which the player could use. Its own other side is the player. */
    public String otherSide() {
        return sides.other().habits().stream()
                .findFirst()
                .map(habit -> habit.title().replace("the other side's", "your") + ": " + habit.evidence())
                .orElseGet(sides.other()::describeHabits);
    }
}
