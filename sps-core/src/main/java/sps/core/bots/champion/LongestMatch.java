package sps.core.bots.champion;

import sps.core.bots.simple.Side;

/**
 * Finds the latest moment that ended in the longest run of the same shapes as now, and what came next. Sets of moments
 * are bits, bit k standing for the round of age k, so 64 are compared at a time.
 */
final class LongestMatch {
    /** Whose shapes must be the same. */
    enum View {
        OWN,
        OTHER,
        BOTH
    }

    /** How far back it looks, which bounds time and memory. */
    private static final int WINDOW = 1024;

    private static final int WORDS = WINDOW / Long.SIZE;

    /** No run this long comes about by chance, so of such matches the latest is the best. */
    private static final int LONG_ENOUGH = 24;

    private final View view;

    /** By what the view sees of a round, the moments when that was played. */
    private final long[][] played;

    /** At index n, the moments that ended in the same n + 1 rounds as now. Only the first {@link #length} hold. */
    private final long[][] matches = new long[LONG_ENOUGH][WORDS];

    /** The rounds of the window as a ring, each as own place times three plus the other side's. */
    private final byte[] ring = new byte[WINDOW];

    private int newest;
    private int length;
    private int follower;

    LongestMatch(View view) {
        this.view = view;
        this.played = new long[view == View.BOTH ? Cycle.SIZE * Cycle.SIZE : Cycle.SIZE][WORDS];
    }

    void see(int own, int other) {
        int round = own * Cycle.SIZE + other;
        int symbol =
                switch (view) {
                    case OWN -> own;
                    case OTHER -> other;
                    case BOTH -> round;
                };
        extendMatches(played[symbol]);
        for (long[] moments : played) {
            growOlder(moments);
        }
        played[symbol][0] |= 1;
        newest = (newest + 1) % WINDOW;
        ring[newest] = (byte) round;
        if (length > 0) {
            // Ages have just grown by one, so the match's old age is now its follower's.
            follower = ring[(newest + WINDOW - youngest(matches[length - 1])) % WINDOW];
        }
    }

    /** Points at the shape that this side played after the match, or nowhere if nothing matches. */
    void predict(Side side, Arrows into, int index) {
        if (length == 0) {
            into.set(index, 0, 0);
        } else {
            int place = side.of(follower / Cycle.SIZE, follower % Cycle.SIZE);
            into.set(index, Cycle.x(place), Cycle.y(place));
        }
    }

    private void extendMatches(long[] sameAsNewest) {
        int longest = Math.min(length + 1, LONG_ENOUGH);
        length = 0;
        for (int run = longest; run > 0; run--) {
            long[] shorter = run == 1 ? sameAsNewest : matches[run - 2];
            long[] extended = matches[run - 1];
            long any = 0;
            for (int word = 0; word < WORDS; word++) {
                extended[word] = shorter[word] & sameAsNewest[word];
                any |= extended[word];
            }
            if (any != 0) {
                length = Math.max(length, run);
            }
        }
    }

    private static void growOlder(long[] moments) {
        for (int word = WORDS - 1; word > 0; word--) {
            moments[word] = (moments[word] << 1) | (moments[word - 1] >>> (Long.SIZE - 1));
        }
        moments[0] <<= 1;
    }

    private static int youngest(long[] moments) {
        int word = 0;
        while (moments[word] == 0) {
            word++;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(moments[word]);
    }
}
