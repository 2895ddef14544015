package sps.core.review;

import java.util.Arrays;
import sps.core.rules.Rules;

/**
 * A learner that names each of a player's shapes before it sees it. It remembers the last eight shapes that followed
 * each lead-in. They vote, and a kind of lead-in has more say the more often its shapes have come again.
 */
final class Foreteller {
    /** A lead-in is so many of the player's latest shapes, and so many of the other side's. The rarest is last. */
    private static final int[][] KINDS = {
        {0, 0}, {1, 0}, {2, 0}, {3, 0}, {5, 0}, {8, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1}, {2, 2}, {3, 3}
    };

    /** Each kind starts as if it had cast so many votes, and been right so much more often than chance. */
    private static final double FIRST_VOTES = 10;

    private static final double FIRST_EDGE = 0.15;

    /** A kind with less is not asked, which saves time on a long record. */
    private static final double LEAST_EDGE = 0.002;

    private static final long SCATTER = 0x9E3779B97F4A7C15L;
    private static final int SLOT_BITS = 13;
    private static final int KEPT = 8;
    private static final long FOLLOWERS = (1L << (KEPT * Moment.BITS)) - 1;

    private static final long LOWEST = FOLLOWERS / Moment.MASK;

    /** A slot has a lead-in's followers in its low bits, and in the rest a mark that tells it from others of that slot. */
    private final long[] slots = new long[1 << SLOT_BITS];

    private final double[] cast = new double[KINDS.length];
    private final double[] right = new double[KINDS.length];
    private final int[] inUse = new int[KINDS.length];
    private final double[] mix;
    private final double[] votes;
    private Rate all = Rate.NONE;
    private Rate familiar = Rate.NONE;

    Foreteller(Rules rules) {
        mix = rules.bestMix().values().stream().mapToDouble(share -> share).toArray();
        votes = new double[mix.length];
    }

    /** Takes the rounds before, and the shape that came. */
    void see(Moment before, int shape) {
        int named = foretell(before);
        all = all.plus(named == shape, mix[named]);
        if (filled(slots[inUse[KINDS.length - 1]]) > 0) {
            familiar = familiar.plus(named == shape, mix[named]);
        }
        learn(shape);
    }

    private int foretell(Moment before) {
        // With nothing to go by, it names the best mix's likeliest shape.
        Arrays.setAll(votes, each -> mix[each] * Float.MIN_NORMAL);
        for (int kind = 0; kind < KINDS.length; kind++) {
            long hash = (before.latest(KINDS[kind][0], KINDS[kind][1]) * KINDS.length + kind) * SCATTER;
            int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS));
            long mark = (hash << SLOT_BITS) & ~FOLLOWERS;
            slots[slot] = (slots[slot] & ~FOLLOWERS) == mark ? slots[slot] : mark;
            inUse[kind] = slot;
            double surplus = right[kind] - cast[kind] / votes.length + FIRST_VOTES * FIRST_EDGE;
            if (surplus > LEAST_EDGE * cast[kind]) {
                double edge = surplus / (cast[kind] + FIRST_VOTES);
                vote(slots[slot], edge * edge);
            }
        }
        int named = 0;
        for (int each = 1; each < votes.length; each++) {
            named = votes[each] > votes[named] ? each : named;
        }
        return named;
    }

    private void vote(long slot, double say) {
        for (long left = slot & FOLLOWERS; left != 0; left >>>= Moment.BITS) {
            votes[(int) (left & Moment.MASK) - 1] += say;
        }
    }

    private static int same(long slot, int shape) {
        return KEPT - filled(slot ^ (LOWEST * (shape + 1)));
    }

    private void learn(int shape) {
        for (int kind = 0; kind < KINDS.length; kind++) {
            long slot = slots[inUse[kind]];
            cast[kind] += filled(slot);
            right[kind] += same(slot, shape);
            slots[inUse[kind]] = (slot & ~FOLLOWERS) | (((slot << Moment.BITS) | (shape + 1)) & FOLLOWERS);
        }
    }

    /** Counts the followers' places that are not zero, all at once: adding carries any low bit into its place's highest. */
    private static int filled(long slot) {
        long low = LOWEST * (Moment.MASK >> 1);
        return Long.bitCount((((slot & low) + low) | slot) & (FOLLOWERS ^ low));
    }

    /** Counts the shapes that it named rightly, beside what the same guesses would get against the best mix. */
    Rate all() {
        return all;
    }

    /** Counts only where both sides' last three rounds had come before, which may be too seldom to show among the rest. */
    Rate familiar() {
        return familiar;
    }
}
