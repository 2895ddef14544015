package sps.core.bots.champion;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import sps.core.bots.simple.Payoffs;

/** Settles between advisers that each name a shape, by exponential weights on what their advice has lately won. */
final class Votes {
    /** Long enough to tell skill from luck, short enough to notice a change of plan within a long match. */
    private static final float KEEP = Fading.keep(256);

    /** An adviser's say grows by a factor of e for every 8 rounds that it is ahead. */
    private static final float EAGERNESS = 0.125f;

    /** Each shape gets up to this share of the leader's votes by chance, so that close calls cannot be foreseen. */
    private static final float JITTER = 0.5f;

    private final int[] advice;
    private final float[] returns;
    private final float[] votes;
    private final RandomGenerator random;

    Votes(int advisers, int shapes, RandomGenerator random) {
        this.advice = new int[advisers];
        this.returns = new float[advisers];
        this.votes = new float[shapes];
        this.random = random;
    }

    /** Returns the index of the greatest value; of several, any. */
    static int winner(float[] values, RandomGenerator random) {
        int winner = 0;
        int level = 1;
        for (int each = 1; each < values.length; each++) {
            if (values[each] > values[winner]) {
                winner = each;
                level = 1;
            } else if (values[each] == values[winner] && random.nextInt(++level) == 0) {
                winner = each;
            }
        }
        return winner;
    }

    void advise(int adviser, int shape) {
        advice[adviser] = shape;
    }

    int decide() {
        float best = greatest(returns);
        Arrays.fill(votes, 0);
        for (int adviser = 0; adviser < advice.length; adviser++) {
            votes[advice[adviser]] += Exponential.rough(EAGERNESS * (returns[adviser] - best));
        }
        float most = greatest(votes);
        for (int shape = 0; shape < votes.length; shape++) {
            votes[shape] += most * JITTER * random.nextFloat();
        }
        return winner(votes, random);
    }

    private static float greatest(float[] values) {
        float greatest = values[0];
        for (float each : values) {
            greatest = Math.max(greatest, each);
        }
        return greatest;
    }

    /** Scores all advice against the shape that the other side played. */
    void see(Payoffs table, int other) {
        for (int adviser = 0; adviser < advice.length; adviser++) {
            returns[adviser] = Fading.fade(returns[adviser], KEEP) + table.payoff(advice[adviser], other);
        }
    }
}
