package sps.core.bots.champion;

/**
 * What a count is kept apart by: two slots of the {@link RecentRuns}, each with so many cases.
 *
 * @param anchor the slot that shapes are measured from. Measuring from a moving shape learns one lesson for all three
 *     shapes, and so three times as fast.
 */
record Context(int first, int firstCases, int second, int secondCases, int anchor) {
    /** A run of no rounds is always zero. */
    private static final int NOTHING = RecentRuns.OWN;

    private static final int[] RUNS = {1, 3, 9, 27, 81};

    static final Context FROM_OWN = new Context(NOTHING, 1, NOTHING, 1, RecentRuns.LAST_OWN);
    static final Context FROM_BOTH = new Context(NOTHING, 1, NOTHING, 1, RecentRuns.LAST_BOTH);
    static final Context OWN_ANSWER = new Context(RecentRuns.LAST_OWN, 3, RecentRuns.EARLIER_OTHER, 3, NOTHING);
    static final Context OTHERS_ANSWER = new Context(RecentRuns.LAST_OTHER, 3, RecentRuns.EARLIER_OWN, 3, NOTHING);

    /** Shapes as played, after this many own shapes and this many of the other side's. */
    static Context shapes(int own, int other) {
        return new Context(RecentRuns.OWN + own, RUNS[own], RecentRuns.OTHER + other, RUNS[other], NOTHING);
    }

    /** Shapes as played, after this many outcomes. */
    static Context outcomes(int outcomes) {
        return new Context(RecentRuns.OUTCOME + outcomes, RUNS[outcomes], NOTHING, 1, NOTHING);
    }

    /** The other side's next step, after this many of its steps and this many outcomes. */
    static Context steps(int steps, int outcomes) {
        return new Context(
                RecentRuns.STEP + steps,
                RUNS[steps],
                RecentRuns.OUTCOME + outcomes,
                RUNS[outcomes],
                RecentRuns.LAST_OTHER);
    }

    int currentCase(RecentRuns trail) {
        return trail.slots[first] * secondCases + trail.slots[second];
    }
}
