package sps.core.bots.simple;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a choice was aimed at. A choice without a real lead has none.
 *
 * @param shape the index of the shape that was expected, which the choice beats
 */
public record Prediction(int shape) {
    /** Below this, the champion does little better against recorded people than a guess would. */
    private static final double REAL_LEAD = 0.04;

    /** Makes a prediction, if the rounds that it expects to win per round are a real lead. */
    public static Optional<Prediction> of(int shape, double lead) {
        return lead < REAL_LEAD ? Optional.empty() : Optional.of(new Prediction(shape));
    }

    /** Returns the first of the shapes that have the highest chance. */
    public static int likeliest(int shapes, IntToDoubleFunction chance) {
        return IntStream.range(0, shapes)
                .reduce(0, (best, shape) -> chance.applyAsDouble(shape) > chance.applyAsDouble(best) ? shape : best);
    }
}
