package sps.core.bots.champion;

/** The last few rounds on a {@link Cycle}, as several strands of values from 0 to 2. */
final class Trail {
    /** One way to describe a round. */
    enum Strand {
        OWN,
        OTHER,
        /** Whether the other side stayed, moved up the cycle or moved down. */
        OTHER_STEP,
        OUTCOME
    }

    /** Deeper runs recur too seldom for counts to mean much; {@link LongestMatch} covers them. */
    private static final int MAX_DEPTH = 4;

    /** By strand and depth, the last values as the digits of a number in base 3. */
    private final int[][] runs = new int[Strand.values().length][MAX_DEPTH + 1];

    private long rounds;

    long rounds() {
        return rounds;
    }

    /** Numbers the run of the last {@code depth} values, from 0 to 3^depth - 1. Rounds before the match are zeros. */
    @SuppressWarnings("EnumOrdinal") // An array by ordinal, as in an EnumMap, without the casts.
    int run(Strand strand, int depth) {
        return runs[strand.ordinal()][depth];
    }

    int last(Strand strand) {
        return run(strand, 1);
    }

    void see(int own, int other) {
        push(Strand.OTHER_STEP, Cycle.minus(other, last(Strand.OTHER)));
        push(Strand.OUTCOME, Cycle.minus(own, other));
        push(Strand.OWN, own);
        push(Strand.OTHER, other);
        rounds++;
    }

    @SuppressWarnings("EnumOrdinal")
    private void push(Strand strand, int value) {
        int[] byDepth = runs[strand.ordinal()];
        for (int depth = MAX_DEPTH; depth > 0; depth--) {
            byDepth[depth] = byDepth[depth - 1] * Cycle.SIZE + value;
        }
    }
}
