package sps.core.play;

import java.util.List;
import sps.core.rules.Shape;

/**
 * A strategy: whatever picks one side's next shape.
 *
 * <pre>{@code
 * ChoiceSource copycat = past -> past.rounds() == 0 ? past.rules().shapes().get(0) : past.lastOpponent();
 * }</pre>
 *
 * <p>A source is asked once a round and never sees the other side's current choice. It serves one live match, on one
 * thread at a time. A source that learns should start afresh when {@link History#rounds()} is 0; the seeded and
 * scripted ones carry on from match to match.
 */
@FunctionalInterface
public interface ChoiceSource {
    /**
     * Picks the shape for the next round.
     *
     * @param past the match so far, from this side's seat
     * @return a shape of {@code past.rules()}
     */
    Shape choose(History past);

    /** {@return a source that nobody can predict: it picks each shape equally often, from {@code SecureRandom}} */
    static ChoiceSource uniform() {
        return past -> {
            List<Shape> shapes = past.rules().shapes();
            return shapes.get(Entropy.SECURE.nextInt(shapes.size()));
        };
    }

    /**
     * Returns a repeatable random source, which gives the same shapes in every release. Each round takes one unsigned
     * output x of SplitMix64 and plays the shape at index floor(x * shapes / 2<sup>64</sup>).
     *
     * @param seed the generator's state
     * @return a new source
     */
    static ChoiceSource seeded(long seed) {
        return new SplitMix64(seed);
    }

    /**
     * Returns a source that plays index {@code rand() % shapes}, as a C program on glibc would. It gives the same
     * shapes in every release.
     *
     * @param seed the argument of {@code srand}, its 32 bits read as unsigned
     * @return a new source
     */
    static ChoiceSource glibcRand(int seed) {
        return new GlibcRand(seed);
    }

    /**
     * Returns a source that plays the given shapes, and starts again when they run out.
     *
     * @param script one or more shapes of the table that will be played; it is copied
     * @return a new source
     * @throws IllegalArgumentException if the script is empty
     */
    static ChoiceSource scripted(List<Shape> script) {
        return new Script(script);
    }

    /** {@return a seed that nobody can predict: 64 bits from {@link java.security.SecureRandom}} */
    static long freshSeed() {
        return Entropy.SECURE.nextLong();
    }
}
