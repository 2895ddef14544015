package sps.core.review;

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

    private final long[] cast = new long[KINDS.length];
    private final long[] right = new long[KINDS.length];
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
        if (places(slots[inUse[KINDS.length - 1]]) != 0) {
            familiar = familiar.plus(named == shape, mix[named]);
        }
        learn(shape);
    }

    private int foretell(Moment before) {
        // With nothing to go by, it names the best mix's likeliest shape.
        for (int each = 0; each < votes.length; each++) {
            votes[each] = mix[each] * Float.MIN_NORMAL;
        }
        double byChance = 1.0 / votes.length;
        for (int kind = 0; kind < KINDS.length; kind++) {
            long hash = (before.latest(KINDS[kind][0], KINDS[kind][1]) * KINDS.length + kind) * SCATTER;
            int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS));
            long mark = (hash << SLOT_BITS) & ~FOLLOWERS;
            slots[slot] = (slots[slot] & ~FOLLOWERS) == mark ? slots[slot] : mark;
            inUse[kind] = slot;
            double surplus = right[kind] - cast[kind] * byChance + FIRST_VOTES * FIRST_EDGE;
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
        for (long left = places(slot); left != 0; ) {
            int shape = (int) (slot >>> (Long.numberOfTrailingZeros(left) - Moment.BITS + 1) & Moment.MASK) - 1;
            long others = left & otherThan(slot, shape);
            votes[shape] += say * Long.bitCount(left ^ others);
            left = others;
        }
    }

    private static long otherThan(long slot, int shape) {
        return places(slot ^ (LOWEST * (shape + 1)));
    }

    private void learn(int shape) {
        for (int kind = 0; kind < KINDS.length; kind++) {
            long slot = slots[inUse[kind]];
            cast[kind] += Long.bitCount(places(slot));
            right[kind] += KEPT - Long.bitCount(otherThan(slot, shape));
            slots[inUse[kind]] = (slot & ~FOLLOWERS) | (((slot << Moment.BITS) | (shape + 1)) & FOLLOWERS);
        }
    }

    /** Marks the followers' places that are not zero, all at once: adding carries any low bit into its place's highest. */
    private static long places(long slot) {
        long low = LOWEST * (Moment.MASK >> 1);
        return (((slot & low) + low) | slot) & (FOLLOWERS ^ low);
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
