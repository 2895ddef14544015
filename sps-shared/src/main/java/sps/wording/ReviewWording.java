package sps.wording;

import java.util.List;
import java.util.Locale;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Step;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * A review in words that speak to the player.
 *
 * @param arrow what stands between the shapes of a step
 */
public record ReviewWording(BothSides sides, String arrow) {
    /** Sums the review up, and claims no more than its tests found. */
    public String verdict() {
        return switch (sides.verdict()) {
            case TOO_FEW_ROUNDS -> "Too few rounds to tell";
            case NO_HABIT -> "Nothing gave you away";
            case SLIGHT_HABIT -> "You gave a little away";
            case PLAIN_HABIT -> "You were easy to read";
        };
    }

    /** Shows a step by example: "Stone → Paper → Scissors". */
    public String step(Step step) {
        List<String> shapes = sides.example(step).stream().map(Shape::name).toList();
        return shapes.isEmpty() ? step.description() : String.join(arrow, shapes);
    }

    /** Names a habit. */
    public String title(Habit habit) {
        boolean more = habit.lean() > 0;
        if (habit.shape().isPresent()) {
            return (more ? "You favour " : "You avoid ") + habit.shape().get().name();
        }
        String deed = habit.step()
                .map(step -> step == Step.STAY ? "play the same shape again" : "step like " + step(step))
                .orElse("keep stepping the same way");
        return habit.after().map(result -> after(result) + ", you").orElse("You")
                + (more ? " often " : " seldom ")
                + deed;
    }

    /** Says what to change. */
    public String advice(Habit habit) {
        boolean more = habit.lean() > 0;
        if (habit.shape().isPresent()) {
            return "Play " + habit.shape().get().name() + (more ? " less often." : " more often.");
        }
        String change;
        if (habit.step().isEmpty()) {
            change = more ? "Break your rhythm more often" : "Take the same step twice more often";
        } else if (habit.step().get() == Step.STAY) {
            change = more ? "Change shape more often" : "Dare to play a shape twice running";
        } else {
            change = more ? "Stay, or step the other way, more often" : "Step that way more often";
        }
        return change
                + habit.after()
                        .map(result -> " " + after(result).toLowerCase(Locale.ROOT))
                        .orElse("") + ".";
    }

    /** Tells a habit in one line: what it is, the counts, and what to change. */
    public String inALine(Habit habit) {
        return title(habit) + ": " + habit.evidence() + " " + advice(habit);
    }

    /** Heads what follows a result: "After a win". */
    public static String after(Outcome result) {
        return "After a " + result.name().toLowerCase(Locale.ROOT);
    }

    /** Says whether skill has shown. */
    public String luckVerdict() {
        return switch (sides.beyondLuck()) {
            case WIN -> "You did better than luck explains";
            case DRAW -> "Luck could explain the score";
            case LOSS -> "The other side did better than luck explains";
        };
    }

    /** Gives the figure behind that. */
    public String luck() {
        return (sides.beyondLuck() == Outcome.LOSS ? sides.other() : sides.own()).describeLuck();
    }

    /** Says whether the other side's shapes were loaded. */
    public String otherMix() {
        return sides.other().habits().stream()
                .flatMap(habit -> habit.shape().stream()
                        .map(shape -> "The other side played " + shape.name() + (habit.lean() > 0 ? " more" : " less")
                                + " often than chance explains."))
                .findFirst()
                .orElse(
                        sides.other().hasTooFewRounds()
                                ? "It is too early to say whether the other side favours a shape."
                                : "No shape of the other side's stands out from chance.");
    }
}
