package sps.core.bots.champion;

import sps.core.bots.simple.Whose;

/**
 * A guess at how the other side thinks: that it answers the leaders of some count. What it plays for each set of leaders
 * is learnt, and with that its answer to a shape, its way of settling ties, and what it does where it knows nothing.
 */
final class Shadow {
    /** As a span: the latest follower alone. */
    static final int LATEST = -1;

    /** On a larger table there are too many sets of leaders to learn, and the first stands for them all. */
    private static final int MOST_SHAPES_IN_SETS = 7;

    /** Each answer starts as seen this often; and the natural ones, for each shape of the table, this much more. */
    private static final float DOUBT = 0.05f;

    private static final float NATURAL = 0.12f;

    /** Counts are halved here, so that a new answer can overtake an old one. */
    private static final int CEILING = 80;

    /**
     * Whose shapes are counted, after which run.
     *
     * @param natural by leader, the share of each answer that is assumed at first
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Count(Recall recall, int run, Whose side, float[][] natural) {}

    float weight;
    private final Count count;

    /** A row for each set of leaders: how often each shape was the answer, and then their total. */
    private final byte[] answers;

    private int span;
    private int growth;
    private int row;
    private float[] natural = {};
    private float naturalSay;
    private float scale;

    /** Takes how many of the latest rounds are counted. */
    Shadow(Count count, int span) {
        int shapes = count.natural.length;
        this.count = count;
        this.span = span;
        this.answers = new byte[(shapes <= MOST_SHAPES_IN_SETS ? 1 << shapes : shapes + 1) * (shapes + 1)];
    }

    /** Returns a twin that has learnt the same answers, and whose counts were wiped so many rounds ago. */
    Shadow wiped(int rounds, float itsWeight) {
        Shadow twin = new Shadow(count, rounds);
        System.arraycopy(answers, 0, twin.answers, 0, answers.length);
        twin.growth = 1;
        twin.weight = itsWeight;
        return twin;
    }

    /** Adds its forecast, times its weight. */
    void forecast(float[] into) {
        int shapes = into.length;
        int run = count.recall.orNone(count.run);
        float[] counts = count.run > 0 && (run == 0 || span == RoundBits.ROUNDS)
                ? count.recall.counts(count.side, run)
                : count.recall.count(count.side, run, span == LATEST ? count.recall.latest(run) + 1 : span);
        // The commonest shapes as a set of bits, and the first of them, found without a branch to mispredict.
        int most = 1;
        int leaders = 0;
        int first = 0;
        for (int shape = shapes - 1; shape >= 0; shape--) {
            int leads = (most - 1 - (int) counts[shape]) >> 31;
            leaders = (leaders & ~((most - (int) counts[shape]) >> 31)) * 2 - leads;
            first += (shape - first) & leads;
            most = Math.max(most, (int) counts[shape]);
        }
        row = (shapes + 1) * (shapes <= MOST_SHAPES_IN_SETS ? leaders : counts[first] == 0 ? 0 : first + 1);
        natural = count.natural[first];
        naturalSay = NATURAL * Math.min(row, shapes);
        scale = weight / (answers[row + shapes] + DOUBT * shapes + naturalSay);
        for (int shape = 0; shape < shapes; shape++) {
            into[shape] += share(shape);
        }
    }

    private float share(int shape) {
        return scale * (answers[row + shape] + DOUBT + naturalSay * natural[shape]);
    }

    /** Learns the answer, and leaves its weight multiplied by the chance that it gave it. */
    void see(int other) {
        weight = share(other);
        span = Math.min(span + growth, RoundBits.ROUNDS);
        int total = row + natural.length;
        answers[row + other]++;
        if (++answers[total] == CEILING) {
            answers[total] = 0;
            for (int each = row; each < total; each++) {
                answers[each] = (byte) (answers[each] / 2);
                answers[total] = (byte) (answers[total] + answers[each]);
            }
        }
    }
}
