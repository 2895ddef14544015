package sps.core.review;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Puts the habits of one table into English. */
final class HabitWording {
    private final Rules rules;
    private final String where;

    HabitWording(Rules rules, boolean amongOtherTables) {
        this.rules = rules;
        this.where = amongOtherTables
                ? " on the table of "
                        + Sentences.list(
                                rules.shapes().stream().map(Shape::name).toList())
                : "";
    }

    Habit shape(Shape shape, Rate rate) {
        return new Habit(
                new Habit.Subject(shape, null, null),
                rate,
                (rate.isAboveChance() ? "Favours " : "Avoids ") + shape,
                evidence(rate, "rounds"),
                "An opponent would play " + reply(rate, shape::equals) + " more.");
    }

    Habit step(@Nullable Outcome after, Step step, Rate rate, Shape example) {
        String deed =
                switch (step) {
                    case STAY -> "play the same shape again";
                    case UP -> "move to what beats their last shape";
                    case DOWN -> "move to what their last shape beats";
                    case ACROSS -> "move to what ties with their last shape";
                };
        String tendency = (rate.isAboveChance() ? "to " : "not to ") + deed;
        return new Habit(
                new Habit.Subject(null, step, after),
                rate,
                after == null ? "Tends " + tendency : Sentences.after(after) + ", tends " + tendency,
                evidence(rate, "times"),
                "For example, an opponent who has just seen them " + (after == null ? "play" : verb(after) + " with")
                        + " " + example
                        + " would play " + reply(rate, next -> Step.between(rules, example, next) == step)
                        + " next.");
    }

    Habit repeatedStep(Rate rate) {
        return new Habit(
                new Habit.Subject(null, null, null),
                rate,
                "Tends " + (rate.isAboveChance() ? "" : "not ") + "to repeat their last step",
                evidence(rate, "times"),
                "An opponent would note whether they just stayed, moved to a shape that beats the last or moved to one"
                        + " that loses to it, and play against " + (rate.isAboveChance() ? "the same" : "another")
                        + " step next.");
    }

    private static String verb(Outcome outcome) {
        return switch (outcome) {
            case WIN -> "win";
            case DRAW -> "draw";
            case LOSS -> "lose";
        };
    }

    private String evidence(Rate rate, String unit) {
        // A long record can show a lean of under one point, which whole percentages would hide.
        double share = (double) rate.count() / rate.outOf();
        int decimals = Math.abs(share - rate.chance()) < 0.002 ? 2 : Math.abs(share - rate.chance()) < 0.02 ? 1 : 0;
        return Sentences.number(rate.count()) + " of " + Sentences.number(rate.outOf()) + " " + unit + where + " ("
                + Sentences.percent(share, decimals) + "), where chance would give "
                + Sentences.percent(rate.chance(), decimals) + ".";
    }

    /** The shape that does best against those which the habit makes likelier. */
    private Shape reply(Rate rate, Predicate<Shape> counted) {
        List<Shape> likelier = rules.shapes().stream()
                .filter(shape -> counted.test(shape) == rate.isAboveChance())
                .toList();
        return Collections.max(rules.shapes(), Comparator.comparingInt(reply -> likelier.stream()
                .mapToInt(shape -> rules.outcome(reply, shape).payoff())
                .sum()));
    }
}
