package sps.core.bots;

import java.util.Optional;
import java.util.function.Supplier;
import sps.core.rules.Shape;

/** What a learner expected the other side to show in one round. Its own shape beats that. Immutable. */
public final class Expectation {
    private final Shape shape;
    private final Supplier<Optional<String>> reason;

    Expectation(Shape shape, Supplier<Optional<String>> reason) {
        this.shape = shape;
        this.reason = reason;
    }

    /** {@return the shape that was expected} */
    public Shape shape() {
        return shape;
    }

    /**
     * Gives a fact of the earlier rounds that points to the shape, such as {@code "after Stone, Stone you had played
     * Paper 7 times in 9"}. It is counted at each call, in bounded time. Later releases may word it otherwise.
     *
     * @return an English clause that speaks to the other side; empty if the rounds hold no such fact
     */
    public Optional<String> reason() {
        return reason.get();
    }

    /** Returns the shape and any reason, for messages. */
    @Override
    public String toString() {
        return shape + reason().map(fact -> ": " + fact).orElse("");
    }
}
