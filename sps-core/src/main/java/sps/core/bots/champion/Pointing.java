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
    RAREST(-1, 0),
    /** The shape that pays best against the counts. */
    BEST_REPLY(0, 1),
    /** The shape that pays worst against the counts, and so best against a player who is evening them out. */
    WORST_REPLY(0, -1);

    /** The square of a tenth of a round. A lead of less is only what fading left behind. */
    private static final float SLIGHT_LEAD = 0.01f;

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
        if (this == LEANING || this == DIRECTION) {
            // By chance alone, the squared length would be about the total.
            into.addCapped(x, y, x * x + y * y + (this == LEANING ? first + second + third : 0) + SLIGHT_LEAD);
        } else {
            float one = count * first + payoff * (third - second);
            float two = count * second + payoff * (first - third);
            float three = count * third + payoff * (second - first);
            float most = Math.max(one, Math.max(two, three));
            into.addMean(leads(one, most), leads(two, most), leads(three, most));
        }
    }

    /** Returns 1 for the most, else 0. It takes a sign bit, because a branch here is a coin toss. */
    private static int leads(float rating, float most) {
        // Adding zero makes a negative zero positive.
        return ~Float.floatToRawIntBits(rating - most + 0f) >>> 31;
    }
}
