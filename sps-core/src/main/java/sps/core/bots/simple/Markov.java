package sps.core.bots.simple;

import java.util.List;
import java.util.random.RandomGenerator;

/** Beats what most often followed the longest run of recent shapes that it has seen before. */
public final class Markov implements Strategy {
    private final Payoffs table;
    private final RandomGenerator random;
    private final List<Followers> longestFirst;

    /** Starts with no rounds seen. */
    public Markov(Payoffs table, RandomGenerator random) {
        this.table = table;
        this.random = random;
        this.longestFirst = List.of(
                new Followers(table.size(), 2, 2),
                new Followers(table.size(), 1, 1),
                new Followers(table.size(), 0, 1));
    }

    @Override
    public int choose() {
        for (Followers followers : longestFirst) {
            int expected = followers.commonest();
            if (expected != Followers.UNKNOWN) {
                return table.anyCounter(expected, random);
            }
        }
        return random.nextInt(table.size());
    }

    @Override
    public void see(int own, int other) {
        for (Followers followers : longestFirst) {
            followers.see(own, other);
        }
    }
}
