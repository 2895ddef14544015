package sps.core.bots.simple;

import java.util.Optional;

/**
 * What a choice was aimed at, and the part of the learner that decided it. A choice without a real lead has none.
 *
 * @param shape the index of the shape that was expected, which the choice beats
 */
public record Hunch(int shape, Reason reason) {
    /** Below this many rounds won per round, a lead is no more than noise gives. */
    public static final double REAL_LEAD = 0.2;

    /** Why a shape was expected. */
    public enum Reason {
        /** The person has begun a match like this. */
        OWN_OPENING,
        /** Somebody else has. */
        OTHERS_OPENING,
        /** The person plays the shape often. */
        FAVOURITE,
        /** It often follows their last few shapes or steps. */
        SEQUENCE,
        /** It often follows the last result, or their opponent's last shape. */
        REACTION,
        /** The champion has found it within this match. */
        PATTERN,
        /** It is what people do in general. */
        MOST_PEOPLE
    }

    /** Whatever can tell why it chose. Asking changes nothing. */
    public interface Source {
        /** Explains the latest choice, until its round is taken in. */
        default Optional<Hunch> hunch() {
            return Optional.empty();
        }
    }
}
