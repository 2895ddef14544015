package sps.core.bots.simple;

import java.util.random.RandomGenerator;

/** Beats the other side's commonest shape, or any one of them when several are level. */
public final class Frequency implements Strategy {
    private final Payoffs table;
    private final RandomGenerator random;
    private final long[] counts;

    /** Starts with no rounds seen. */
    public Frequency(Payoffs table, RandomGenerator random) {
        this.table = table;
        this.random = random;
        this.counts = new long[table.size()];
    }

    @Override
    public int choose() {
        int commonest = 0;
        int level = 1;
        for (int shape = 1; shape < counts.length; shape++) {
            if (counts[shape] > counts[commonest]) {
                commonest = shape;
                level = 1;
            } else if (counts[shape] == counts[commonest] && random.nextInt(++level) == 0) {
                commonest = shape;
            }
        }
        return table.anyCounter(commonest, random);
    }

    @Override
    public void see(int own, int other) {
        counts[other]++;
    }
}
