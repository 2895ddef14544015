package sps.core.bots.champion;

/**
 * A guess at how the other side thinks: that it answers the {@link Leaders} of some count. A strict shadow learns the
 * shape that is played for each set of leaders, and with that a way of settling ties and a move for an empty count. A
 * loose one learns only whether the answer is the latest leader itself, one of its counters or another shape, after each
 * outcome. That is one lesson for all shapes, however many there are.
 */
final class Shadow {
    /** The kinds of answer. */
    private static final int SAME = 0;

    private static final int COUNTER = 1;
    private static final int REST = 2;

    /** On a larger table there are too many sets of leaders to learn, and the first stands for them all. */
    private static final int MOST_SHAPES_IN_SETS = 7;

    /** An empty count, and then one leader or several after each of three outcomes. */
    private static final int LOOSE_ROWS = 7;

    /** Each answer on a small table starts as seen this often, and the natural kind so many times as often as them all. */
    private static final float DOUBT = 0.05f;

    private static final float NATURAL = 2.4f;

    /** Counts are halved here, so that a new answer can overtake an old one. */
    private static final int CEILING = 80;

    float weight;

    /** Its weight times the chance that it gave the last answer. */
    float fit;

    /** Its weight over about the last 100 rounds. */
    float habit;

    private final Leaders leaders;
    private final float[][] payoffs;
    private final int[] counters;
    private final boolean loose;
    private final boolean bySets;

    /** A row for each case: how often each shape or kind was the answer, and then their total. */
    private final byte[] answers;

    private final int width;
    private final float doubt;

    private int leader;
    private int row;
    private float scale;

    /** Takes, for each shape, how many others beat it. */
    Shadow(Leaders leaders, float[][] payoffs, int[] counters, boolean loose) {
        int shapes = payoffs.length;
        this.leaders = leaders;
        this.payoffs = payoffs;
        this.counters = counters;
        this.loose = loose;
        bySets = shapes <= MOST_SHAPES_IN_SETS && leaders.span != Leaders.LATEST;
        doubt = DOUBT * Math.min(shapes, MOST_SHAPES_IN_SETS);
        width = (loose ? REST + 1 : shapes) + 1;
        answers = new byte[width * (loose ? LOOSE_ROWS : bySets ? 1 << shapes : shapes + 1)];
    }

    /** Returns a twin that has learnt the same answers, and whose counts were wiped so many rounds ago. */
    Shadow wiped(int rounds, float itsFit) {
        Shadow twin = new Shadow(leaders.wiped(rounds), payoffs, counters, loose);
        System.arraycopy(answers, 0, twin.answers, 0, answers.length);
        twin.fit = itsFit;
        return twin;
    }

    /** Looks at its count, given the last payoff, and adds its forecast times its weight if that is over the least. */
    void forecast(int payoff, float least, float[] into) {
        Leaders now = leaders.now(loose);
        leader = loose ? now.latest : now.first;
        int strictRow = bySets ? now.set : leader + 1;
        row = now.level == 0 ? 0 : width * (loose ? 2 * (payoff + 1) + Math.min(now.level, 2) : strictRow);
        scale = weight / (answers[row + width - 1] + doubt * (row == 0 ? 1 : 1 + NATURAL));
        if (weight > least) {
            float toAll = scale * say(REST);
            float toCounters = scale * say(COUNTER) - toAll;
            for (int shape = 0; shape < into.length; shape++) {
                into[shape] += toAll - toCounters * Math.min(0, payoffs[leader][shape]);
            }
            into[leader] += scale * say(SAME) - toAll;
            for (int shape = 0; !loose && shape < into.length; shape++) {
                into[shape] += scale * answers[row + shape];
            }
        }
    }

    /** Returns how often each shape of a kind counts as seen, apart from a strict count of that very shape. */
    private float say(int kind) {
        // A player naturally beats the champion's commonest shape, and plays its own.
        float natural = row > 0 && kind == leaders.side.of(COUNTER, SAME) ? NATURAL * doubt : 0;
        int alike = kind == SAME ? 1 : kind == COUNTER ? counters[leader] : payoffs.length - 1 - counters[leader];
        return doubt / payoffs.length + (natural + (loose ? answers[row + kind] : 0)) / Math.max(1, alike);
    }

    /** Learns the answer. */
    void see(int other) {
        int kind = other == leader ? SAME : payoffs[leader][other] < 0 ? COUNTER : REST;
        fit = scale * (say(kind) + (loose ? 0 : answers[row + other]));
        int total = row + width - 1;
        answers[row + (loose ? kind : other)]++;
        if (++answers[total] == CEILING) {
            answers[total] = 0;
            for (int each = row; each < total; each++) {
                answers[each] = (byte) (answers[each] / 2);
                answers[total] = (byte) (answers[total] + answers[each]);
            }
        }
    }
}
