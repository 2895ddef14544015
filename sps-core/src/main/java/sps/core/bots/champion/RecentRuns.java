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

    /** The round's place in a bar of two, and in a bar of six, which holds rhythms of three as well. */
    static final int BEAT_OF_TWO = LAST_BOTH + 1;

    static final int BEAT_OF_SIX = BEAT_OF_TWO + 1;
    final int[] slots = new int[BEAT_OF_SIX + 1];

    void see(int own, int other) {
        push(STEP, Cycle.minus(other, slots[LAST_OTHER]));
        push(OUTCOME, Cycle.minus(own, other));
        push(OWN, own);
        push(OTHER, other);
        slots[LAST_BOTH] = Cycle.plus(own, other);
        slots[BEAT_OF_SIX] = (slots[BEAT_OF_SIX] + 1) % 6;
        slots[BEAT_OF_TWO] = slots[BEAT_OF_SIX] % 2;
    }

    private void push(int strand, int value) {
        for (int depth = DEPTHS - 1; depth > 0; depth--) {
            slots[strand + depth] = slots[strand + depth - 1] * Cycle.SIZE + value;
        }
    }
}
