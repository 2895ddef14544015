package sps.core.bots.rival;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Counts what the person did after each run of one kind of clue, with older rounds fading. */
final class FollowUpCounts {
    /** Each run starts with this many rounds of random play, so that a few real ones say little. */
    private static final double DOUBT = 9;

    private final Clue clue;
    private final int depth;
    private final Span fading;
    private final Function<Long, Tally> newTally;
    private final Map<Long, Tally> byRun = new HashMap<>();

    private static final class Tally {
        final double[] counts;
        int fadedTo;

        Tally(int shapes) {
            counts = new double[shapes];
        }
    }

    private Tally current = new Tally(0);
    private int origin;

    /** Looks at the last {@code depth} clues. */
    FollowUpCounts(Clue clue, int depth, Span fading, int shapes) {
        this.clue = clue;
        this.depth = depth;
        this.fading = fading;
        this.newTally = run -> new Tally(shapes);
    }

    /** Writes, for each shape, about the logarithm of how much the counts favour it now. */
    void weigh(Track track, double[] evidence) {
        int shapes = evidence.length;
        boolean countsSteps = clue != Clue.SHAPE && clue != Clue.ANSWER;
        if (countsSteps && track.rounds() == 0) {
            // The first shape of all is no step, so it is counted where nothing will look.
            current = new Tally(shapes);
            Arrays.fill(evidence, 0);
            return;
        }
        origin = countsSteps ? track.lastShape() : 0;
        current = byRun.computeIfAbsent(track.run(clue, depth), newTally);
        double keep = fading.after(track.rounds() - current.fadedTo);
        current.fadedTo = track.rounds();
        for (int move = 0, shape = origin; move < shapes; move++, shape = shape + 1 == shapes ? 0 : shape + 1) {
            current.counts[move] *= keep;
            evidence[shape] = logOfOnePlus(current.counts[move] * shapes * (1 / DOUBT));
        }
    }

    /** Padé's fraction, good to 4% up to 5 and then levelling off. The true logarithm doubled the cost of a past. */
    private static double logOfOnePlus(double x) {
        return x * (6 + 3 * x) / (6 + x * (6 + x));
    }

    /** Counts the shape that came after the last {@link #weigh}. */
    void see(int person) {
        current.counts[person - origin + (person < origin ? current.counts.length : 0)]++;
    }
}
