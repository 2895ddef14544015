package sps.core.bots.champion;

/**
 * The last few rounds on a {@link Cycle}, as numbers in one row of slots. The slot n places after the start of a strand
 * holds its last n values, as the digits of a number in base 3. Rounds before the match are zeros.
 */
final class RecentRuns {
    /** Deeper runs recur too seldom for counts to mean much; {@link Recall} covers them. */
    private static final int DEPTHS = 5;

    static final int OWN = 0;
    static final int OTHER = DEPTHS;

    /** Whether the other side stayed, moved up the cycle or moved down. */
    static final int STEP = 2 * DEPTHS;

    static final int OUTCOME = 3 * DEPTHS;
    static final int LAST_OWN = OWN + 1;
    static final int LAST_OTHER = OTHER + 1;

    /** The sum of both last shapes, which is where a player who mixes the two starts from. */
    static final int LAST_BOTH = 4 * DEPTHS;

    /** Each side's shape before its last, which is what the other's last shape answered. */
    static final int EARLIER_OWN = LAST_BOTH + 1;

    static final int EARLIER_OTHER = EARLIER_OWN + 1;
    final int[] slots = new int[EARLIER_OTHER + 1];

    void see(int own, int other) {
        slots[EARLIER_OWN] = slots[LAST_OWN];
        slots[EARLIER_OTHER] = slots[LAST_OTHER];
        push(STEP, Cycle.minus(other, slots[LAST_OTHER]));
        push(OUTCOME, Cycle.minus(own, other));
        push(OWN, own);
        push(OTHER, other);
        slots[LAST_BOTH] = Cycle.plus(own, other);
    }

    private void push(int strand, int value) {
        for (int depth = DEPTHS - 1; depth > 0; depth--) {
            slots[strand + depth] = slots[strand + depth - 1] * Cycle.SIZE + value;
        }
    }
}
