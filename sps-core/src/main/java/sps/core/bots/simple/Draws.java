package sps.core.bots.simple;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A learner's random numbers. They are all that it carries from match to match, so their count says how far it is. */
public final class Draws implements RandomGenerator {
    private final SplittableRandom random;
    private long count;

    /** A source that draws more or fewer numbers by how a match goes. */
    public interface User {
        /** Returns its numbers. */
        Draws draws();
    }

    /** Starts from a seed. */
    public Draws(long seed) {
        // Unsplit, this would be the very stream of ChoiceSource.seeded.
        this.random = new SplittableRandom(seed).split();
    }

    /** Counts the numbers drawn. An int and a long each take one step. */
    public long count() {
        return count;
    }

    @Override
    public int nextInt() {
        count++;
        return random.nextInt();
    }

    @Override
    public long nextLong() {
        count++;
        return random.nextLong();
    }
}
