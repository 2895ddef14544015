package sps.core.bots.rival;

import java.util.HashMap;
import java.util.Map;

/**
 * Counts what the person did after each run of one kind of clue. Runs go on from one match into the next, as people's
 * habits do. Older rounds fade, since each round counts for more than the one before.
 */
final class FollowUpCounts {
    /** Each run starts with this many rounds of random play, so that a few real ones say little. */
    private static final double DOUBT = 9;

    /** Enough for three outcomes of each of 101 steps. A long holds seven such clues. */
    private static final int BITS = 9;

    private final Clue clue;
    private final int depth;
    private final double growth;
    private final Map<Long, double[]> byRun = new HashMap<>();

    /** What the coming round counts for. A portrait sees too few rounds for this to overflow. */
    private double weight = 1;

    /** The latest clues, each plus one, so that 0 stands for a round before the first. */
    private long run;

    private double[] counts;
    private int origin;

    /** Looks at the last {@code depth} clues. A count fades by a factor of e in {@code span} rounds. */
    FollowUpCounts(Clue clue, int depth, int span, int shapes) {
        this.clue = clue;
        this.depth = depth;
        growth = StrictMath.exp(1.0 / span);
        counts = new double[shapes];
        byRun.put(run, counts);
    }

    /** Writes, for each shape, about the logarithm of how much the counts favour it now. */
    void weigh(double[] evidence) {
        int shapes = counts.length;
        double scale = shapes / (DOUBT * weight);
        for (int move = 0, shape = origin; move < shapes; move++, shape = shape + 1 == shapes ? 0 : shape + 1) {
            evidence[shape] = logOfOnePlus(counts[move] * scale);
        }
    }

    /** Padé's fraction, good to 4% up to 5 and then levelling off. The true logarithm doubled the cost of a past. */
    private static double logOfOnePlus(double x) {
        return x * (6 + 3 * x) / (6 + x * (6 + x));
    }

    /** Takes a round, with the person's outcome from 0 to 2. The first shape of all is no step, which is told by -1. */
    void see(int person, int opponent, int step, int outcome) {
        boolean countsSteps = clue != Clue.SHAPE && clue != Clue.ANSWER;
        if (step >= 0 || !countsSteps) {
            counts[countsSteps ? step : person] += weight;
        }
        int latest = switch (clue) {
            case SHAPE -> person;
            case STEP -> step;
            case OUTCOME -> outcome;
            case STEP_AND_OUTCOME -> step < 0 ? -1 : 3 * step + outcome;
            case ANSWER -> opponent;
        };
        run = ((run << BITS) | (latest + 1)) & ((1L << (BITS * depth)) - 1);
        counts = byRun.computeIfAbsent(run, unseen -> new double[counts.length]);
        origin = countsSteps ? person : 0;
        weight *= growth;
    }
}
