package sps.core.bots.simple;

import org.jspecify.annotations.Nullable;

/**
 * Remembers which of the other side's shapes followed each run of recent shapes, on a table of any size. Big tables have
 * too many runs to keep, so runs share a fixed number of slots, and a new one evicts an old.
 */
public final class Followers {
    /** What the guess is when the current run has not been seen before. */
    public static final int UNKNOWN = -1;

    /** Room for about two matches of 1,000 rounds in which no run repeats. */
    private static final int SLOT_BITS = 11;

    /** An odd number with well-mixed bits (2^64 over the golden ratio), which scatters runs over the slots. */
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private final int shapes;
    private final long mask;
    private final @Nullable Slot[] slots = new Slot[1 << SLOT_BITS];

    /** Each side's latest shapes, own in the high half: a byte each, counted from 1 so that 0 means "before the match". */
    private long run;

    /** Follows the other side, after runs of up to three own shapes and three of the other side's. */
    public Followers(int shapes, int ownDepth, int otherDepth) {
        this.shapes = shapes;
        long ownMask = (1L << (Byte.SIZE * ownDepth)) - 1;
        long otherMask = (1L << (Byte.SIZE * otherDepth)) - 1;
        this.mask = (ownMask << Integer.SIZE) | otherMask;
    }

    /** Returns the commonest follower of the current run; of several, the latest. */
    public int commonest() {
        Slot slot = current();
        return slot == null ? UNKNOWN : slot.commonest;
    }

    /** Takes in a finished round. */
    public void see(int own, int other) {
        Slot slot = current();
        if (slot == null) {
            slot = new Slot(run, shapes);
            slots[slotIndex()] = slot;
        }
        slot.count(other);
        run = ((run << Byte.SIZE) | ((own + 1L) << Integer.SIZE) | (other + 1)) & mask;
    }

    private @Nullable Slot current() {
        Slot slot = slots[slotIndex()];
        return slot != null && slot.run == run ? slot : null;
    }

    private int slotIndex() {
        return (int) ((run * SCATTER) >>> (Long.SIZE - SLOT_BITS));
    }

    private static final class Slot {
        private final long run;
        private final byte[] counts;
        private int commonest;

        Slot(long run, int shapes) {
            this.run = run;
            this.counts = new byte[shapes];
        }

        void count(int shape) {
            if (counts[shape] == Byte.MAX_VALUE) {
                // Halving keeps the order, and lets a new habit overtake an old one.
                for (int each = 0; each < counts.length; each++) {
                    counts[each] = (byte) (counts[each] / 2);
                }
            }
            counts[shape]++;
            if (counts[shape] >= counts[commonest]) {
                commonest = shape;
            }
        }
    }
}
