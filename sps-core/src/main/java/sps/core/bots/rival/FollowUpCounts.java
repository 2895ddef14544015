package sps.core.bots.rival;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import sps.core.bots.simple.Hunch.Reason;

/** Counts what the person did after each run of one kind of clue, with older rounds fading. */
final class FollowUpCounts {
    /** Each run starts with this many rounds of random play, so that a few real ones say little. */
    private static final double DOUBT = 9;

    private final Clue clue;
    private final int depth;
    private final int memory;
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

    /** Looks at the last {@code depth} clues; a count fades by a factor of e in {@code memory} rounds. */
    FollowUpCounts(Clue clue, int depth, int memory) {
        this.clue = clue;
        this.depth = depth;
        this.memory = memory;
    }

    Reason reason() {
        return switch (clue) {
            case SHAPE -> depth == 0 ? Reason.FAVOURITE : Reason.SEQUENCE;
            case STEP -> Reason.SEQUENCE;
            case OUTCOME, STEP_AND_OUTCOME, ANSWER -> Reason.REACTION;
        };
    }

    /** Writes, for each shape, the logarithm of how much the counts favour it now. */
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
        current = byRun.computeIfAbsent(track.run(clue, depth), run -> new Tally(shapes));
        double keep = StrictMath.exp((double) (current.fadedTo - track.rounds()) / memory);
        current.fadedTo = track.rounds();
        for (int move = 0; move < shapes; move++) {
            double count = current.counts[move] * keep;
            current.counts[move] = count;
            evidence[(origin + move) % shapes] = count == 0 ? 0 : StrictMath.log(1 + count * shapes / DOUBT);
        }
    }

    /** Counts the shape that came after the last {@link #weigh}. */
    void see(int person) {
        current.counts[Math.floorMod(person - origin, current.counts.length)]++;
    }
}
