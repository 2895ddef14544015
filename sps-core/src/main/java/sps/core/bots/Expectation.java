package sps.core.bots;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import sps.core.review.Precedent;
import sps.core.rules.Shape;

/**
 * What a learner expected the other side to show in one round. Its own shape beats that.
 *
 * @param shape the shape that was expected
 * @param precedent a fact of the earlier rounds that points to the shape, if there is one
 */
public record Expectation(Shape shape, Optional<Precedent> precedent) {
    /**
     * Refuses null.
     *
     * @param shape any shape
     * @param precedent empty if there is none
     */
    public Expectation {
        requireNonNull(shape, "shape");
        requireNonNull(precedent, "precedent");
    }

    /** {@return the precedent in English, such as {@code "after Stone, Stone you had played Paper 7 times in 9"}} */
    public Optional<String> reason() {
        return precedent.map(Precedent::toString);
    }
}
