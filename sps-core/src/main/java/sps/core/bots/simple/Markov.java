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
        int shapes = table.size();
        longestFirst = List.of(new Followers(shapes, 2, 2), new Followers(shapes, 1, 1), new Followers(shapes, 0, 1));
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
