package sps.core.bots.champion;

/**
 * A way to make an arrow of {@link Evidence}. The soft ones suit a player with leanings; the hard ones suit a program,
 * which acts on the slimmest lead as firmly as on a wide one.
 */
enum Reading {
    /** Towards the commoner shapes, and longer the less chance could explain the lead. */
    LEANING,
    /** Towards the commoner shapes, at nearly full length. */
    DIRECTION,
    COMMONEST,
    RAREST,
    /** The shape that pays best against the counts. */
    BEST_REPLY,
    /** The shape that pays worst against the counts, and so best against a player who is evening them out. */
    WORST_REPLY;

    /** A lead of under a tenth of a round is only what fading left behind. */
    private static final float SLIGHT_LEAD = 0.1f;

    private static final float NEARLY_NOTHING = 1e-6f;

    /** The mean arrow of each set of places, with bit k of the index standing for place k. */
    private static final float[] MEAN_X = new float[1 << Cycle.SIZE];

    private static final float[] MEAN_Y = new float[1 << Cycle.SIZE];

    static {
        for (int set = 1; set < MEAN_X.length; set++) {
            MEAN_X[set] = Cycle.x(set & 1, (set >> 1) & 1, set >> 2) / Integer.bitCount(set);
            MEAN_Y[set] = Cycle.y((set >> 1) & 1, set >> 2) / Integer.bitCount(set);
        }
    }

    void read(Evidence evidence, Arrows into, int index) {
        float first = evidence.first;
        float second = evidence.second;
        float third = evidence.third;
        switch (this) {
            case LEANING, DIRECTION -> {
                float x = Cycle.x(first, second, third);
                float y = Cycle.y(second, third);
                // By chance alone, the squared length would be about the total.
                float length = this == LEANING
                        ? (float) Math.sqrt(x * x + y * y + evidence.total() + NEARLY_NOTHING)
                        : (float) Math.sqrt(x * x + y * y) + SLIGHT_LEAD;
                into.set(index, x / length, y / length);
            }
            case COMMONEST -> pointAtGreatest(first, second, third, into, index);
            case RAREST -> pointAtGreatest(-first, -second, -third, into, index);
            case BEST_REPLY -> pointAtGreatest(third - second, first - third, second - first, into, index);
            case WORST_REPLY -> pointAtGreatest(second - third, third - first, first - second, into, index);
        }
    }

    private static void pointAtGreatest(float first, float second, float third, Arrows into, int index) {
        int beaten = (less(first, second) | less(first, third))
                | (less(second, first) | less(second, third)) << 1
                | (less(third, first) | less(third, second)) << 2;
        int greatest = beaten ^ 0b111;
        into.set(index, MEAN_X[greatest], MEAN_Y[greatest]);
    }

    /** Returns 1 if a is less than b, else 0. It takes the sign bit, because a branch here is a coin toss. */
    private static int less(float a, float b) {
        return Float.floatToRawIntBits(a - b) >>> 31;
    }
}
