package sps.core.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * A fact of the earlier rounds that points to a shape. Unlike a {@link Habit}, it may be a fluke. Its English is made
 * from these parts alone, so a translation can be too.
 *
 * @param kind what sort of fact it is
 * @param shapes the player's shapes that led up to it, if it names any, and last the shape that it points to
 * @param step how that shape stands to an earlier one, for a step or an answer
 * @param roundsBack how many rounds back that earlier one is; otherwise 0
 * @param after the player's outcome in the round before, if only such rounds were counted
 * @param count how many times it was done; for a replay, how many of this match's steps fit the remembered one
 * @param total how many times it could have been; for a replay, all this match's steps
 * @param matches how many matches were counted, this one included; 0 if only the latest {@code total} times were
 */
public record Precedent(
        Kind kind,
        List<Shape> shapes,
        Optional<Step> step,
        int roundsBack,
        Optional<Outcome> after,
        long count,
        long total,
        int matches) {
    /** What a precedent is about. Later releases may add kinds. */
    public enum Kind {
        /** The shape has just been played so many times in a row. */
        RUN,
        /** The shape was played after those before it in {@link #shapes()}, or at any time if there are none. */
        SEQUENCE,
        /** The shape was played in matches that opened with those before it. */
        OPENING,
        /** The shape follows from one of the player's own earlier shapes. */
        STEP,
        /** The shape follows from one of the other side's earlier shapes. */
        ANSWER,
        /** A remembered match of the player's began with the same steps, perhaps from another shape. */
        OWN_REPLAY,
        /** A remembered match of somebody else's did. */
        OTHERS_REPLAY
    }

    /**
     * Checks the parts, and copies the shapes.
     *
     * @param kind any kind
     * @param shapes one or more
     * @param step present for a step or an answer, and for no other kind
     * @param roundsBack from 0
     * @param after empty if any outcome was counted
     * @param count from 0
     * @param total at least the count
     * @param matches from 0
     * @throws IllegalArgumentException if one is not as it says here
     */
    public Precedent {
        shapes = List.copyOf(shapes);
        requireNonNull(after, "after");
        boolean isAStep = requireNonNull(kind, "kind") == Kind.STEP || kind == Kind.ANSWER;
        if (shapes.isEmpty() || step.isPresent() != isAStep || (roundsBack | count | matches) < 0 || count > total) {
            throw new IllegalArgumentException("no precedent has " + List.of(kind, shapes, step, roundsBack) + " and "
                    + count + " of " + total + " in " + matches + " matches");
        }
    }

    /**
     * Returns an English clause that speaks to the player, such as {@code "after Stone, Stone you had played Paper 7
     * times in 9"}. Later releases may word it otherwise.
     */
    @Override
    public String toString() {
        Shape next = shapes.get(shapes.size() - 1);
        List<Shape> leadIn = shapes.subList(0, shapes.size() - 1);
        String times = " " + count + (matches == 0 ? " of the last " + total + " times" : " times in " + total)
                + (matches > 1 ? ", over " + matches + " matches" : "");
        String played = "you had played " + next + times;
        return switch (kind) {
            case RUN -> "you kept playing " + next + ", " + count + " times in a row";
            case SEQUENCE -> leadIn.isEmpty() ? played : "after " + HabitWording.inARow(leadIn) + " " + played;
            case OPENING -> leadIn.isEmpty() ? "you had opened with " + next + times : "after this opening " + played;
            case STEP, ANSWER -> {
                Habit.Kind whose = kind == Kind.STEP ? Habit.Kind.STEP : Habit.Kind.ANSWER;
                Pattern pattern = new Pattern(whose, roundsBack, step.orElseThrow(), after.orElse(null), List.of());
                yield Voice.PAST.when(pattern) + "you had " + Voice.PAST.deed(pattern) + times;
            }
            case OWN_REPLAY, OTHERS_REPLAY ->
                "it remembered a match that " + (kind == Kind.OWN_REPLAY ? "you" : "somebody else") + " began "
                        + (count < total ? "much " : "") + "like this";
        };
    }
}
