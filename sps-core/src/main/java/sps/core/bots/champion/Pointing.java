package sps.core.bots.champion;

/**
 * A way to make an arrow of counts. The soft ones suit a player with leanings; the hard ones suit a program,
 * which acts on the slimmest lead as firmly as on a wide one.
 */
enum Pointing {
    /** Towards the commoner shapes, and longer the less chance could explain the lead. */
    LEANING(0, 0),
    /** Towards the commoner shapes, at nearly full length. */
    DIRECTION(0, 0),
    COMMONEST(1, 0),
    /** The commonest shape, but only while its lead is more than chance would give. */
    CLEAR_LEADER(1, 0),
    RAREST(-1, 0),
    /** The shape that pays best against the counts. */
    BEST_REPLY(0, 1),
    /** The shape that pays worst against the counts, and so best against a player who is evening them out. */
    WORST_REPLY(0, -1);

    /** The square of a tenth of a round. A lead of less is only what fading left behind. */
    private static final float SLIGHT_LEAD = 0.01f;

    /** The mean arrow of each set of places, with bit k of the index standing for place k. */
    private static final Arrows MEANS = new Arrows(1 << Cycle.SIZE);

    static {
        MEANS.add(0, 0);
        for (int set = 1; set < MEANS.size(); set++) {
            MEANS.addMean(set & 1, (set >> 1) & 1, set >> 2);
        }
    }

    private final float count;
    private final float payoff;

    /** A hard pointing rates each place by its count and by its payoff, in these shares. */
    Pointing(float count, float payoff) {
        this.count = count;
        this.payoff = payoff;
    }

    void read(float[] evidence, Arrows into) {
        float first = evidence[0];
        float second = evidence[1];
        float third = evidence[2];
        float x = Cycle.x(first, second, third);
        float y = Cycle.y(second, third);
        // By chance alone, the squared length would be about the total.
        float chance = first + second + third;
        if (this == LEANING || this == DIRECTION) {
            float scale = 1 / (float) Math.sqrt(x * x + y * y + (this == LEANING ? chance : 0) + SLIGHT_LEAD);
            into.add(scale * x, scale * y);
        } else if (this == CLEAR_LEADER && x * x + y * y <= chance) {
            into.add(0, 0);
        } else {
            int greatest = greatest(
                    count * first + payoff * (third - second),
                    count * second + payoff * (first - third),
                    count * third + payoff * (second - first));
            into.add(MEANS.x[greatest], MEANS.y[greatest]);
        }
    }

    private static int greatest(float first, float second, float third) {
        int beaten = (less(first, second) | less(first, third))
                | (less(second, first) | less(second, third)) << 1
                | (less(third, first) | less(third, second)) << 2;
        return beaten ^ 0b111;
    }

    /** Returns 1 if a is less than b, else 0. It takes the sign bit, because a branch here is a coin toss. */
    private static int less(float a, float b) {
        // Adding zero makes a negative zero positive.
        return Float.floatToRawIntBits(a - b + 0f) >>> 31;
    }
}
