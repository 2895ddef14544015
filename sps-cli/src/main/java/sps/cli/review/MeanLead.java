package sps.cli.review;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * The lead after each round, as a mean over matches, in which one that has ended keeps its last lead. Long matches are
 * thinned evenly, so that its size is bounded.
 */
final class MeanLead {
    private static final int STRETCHES = 1024;

    /** Rounds won less rounds lost, in each stretch of {@link #stride} rounds, summed over the matches. */
    private final long[] gains = new long[STRETCHES];

    private long stride = 1;
    private long longest;

    /** The lead after a round. */
    record Point(long round, double lead) {}

    void add(long round, int gain) {
        while ((round - 1) / stride >= STRETCHES) {
            for (int i = 0; i < STRETCHES; i++) {
                gains[i] = i < STRETCHES / 2 ? gains[2 * i] + gains[2 * i + 1] : 0;
            }
            stride *= 2;
        }
        gains[(int) ((round - 1) / stride)] += gain;
        longest = Math.max(longest, round);
    }

    /** Returns the curve, from level before the first round. */
    List<Point> points(long matches) {
        List<Point> points = new ArrayList<>(List.of(new Point(0, 0)));
        long lead = 0;
        long last = (longest - 1) / stride;
        for (int i = 0; i <= last; i++) {
            lead += gains[i];
            points.add(new Point(i == last ? longest : (i + 1) * stride, (double) lead / (double) matches));
        }
        return points;
    }

    /** Writes a lead with its sign, and with a decimal only if it has one. */
    static String signed(double lead) {
        BigDecimal rounded = BigDecimal.valueOf(lead).setScale(1, RoundingMode.HALF_UP);
        return (rounded.signum() > 0 ? "+" : "") + rounded.stripTrailingZeros().toPlainString();
    }
}
