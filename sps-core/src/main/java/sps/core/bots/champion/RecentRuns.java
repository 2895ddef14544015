package sps.core.bots.champion;

/**
 * The last few rounds on a {@link Cycle}, as a row of slots that each hold 0, 1 or 2. A named slot is of the last round,
 * and the slot n places after it is of n rounds earlier. Rounds before the match are zeros.
 */
final class RecentRuns {
    /** Deeper runs recur too seldom for counts to mean much; {@link Recall} covers them. */
    private static final int DEPTH = 4;

    /** A slot that is always zero. */
    static final int FIXED = 0;

    static final int MINE = 1;
    static final int THEIRS = MINE + DEPTH;

    /** Whether the other side stayed, moved up the cycle or moved down. */
    static final int STEP = THEIRS + DEPTH;

    static final int OUTCOME = STEP + DEPTH;

    /** The sum of both shapes, which is where a player who mixes the two starts from. */
    static final int SUM = OUTCOME + DEPTH;

    final int[] slots = new int[SUM + 1];

    void see(int own, int other) {
        System.arraycopy(slots, MINE, slots, MINE + 1, SUM - MINE);
        slots[MINE] = own;
        slots[THEIRS] = other;
        slots[STEP] = Cycle.minus(other, slots[THEIRS + 1]);
        slots[OUTCOME] = Cycle.minus(own, other);
        slots[SUM] = Cycle.plus(own, other);
    }
}
