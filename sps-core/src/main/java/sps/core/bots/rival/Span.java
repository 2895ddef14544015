package sps.core.bots.rival;

/** How long a count is remembered: the rounds in which it fades by a factor of e. */
enum Span {
    /** The last few moves. */
    MOMENT(4),
    MOOD(16),
    HABIT(256);

    /** By age, for more rounds than a portrait sees. */
    @SuppressWarnings("ImmutableEnumChecker") // Written once, here.
    private final double[] kept = new double[Portrait.ROUNDS + 2 * Memory.OPENING];

    Span(int rounds) {
        double each = StrictMath.exp(-1.0 / rounds);
        kept[0] = 1;
        for (int age = 1; age < kept.length; age++) {
            kept[age] = kept[age - 1] * each;
        }
    }

    /** Returns the share of a count that is left. */
    double after(int rounds) {
        return kept[rounds];
    }
}
