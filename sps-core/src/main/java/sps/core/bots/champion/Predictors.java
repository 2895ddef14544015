package sps.core.bots.champion;

import static sps.core.bots.champion.Context.outcomes;
import static sps.core.bots.champion.Context.shapes;
import static sps.core.bots.champion.Context.steps;
import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import sps.core.bots.simple.Whose;

/** Everything that the champion watches on a {@link Cycle}. Each predictor adds one arrow a round to a row. */
final class Predictors {
    /** A lead counts for no more than this, which keeps the sum's arithmetic sound however long the match. */
    private static final float DECISIVE = 30;

    private static final int LAST_ROUNDS = 4;
    private static final Context ALL = shapes(0, 0);
    private static final float BRIEF = Fading.keep(4);
    private static final float RECENT = Fading.keep(16);
    private static final float LATELY = Fading.keep(64);
    private static final float WHOLE = 1;

    private final RoundBits past;
    private final List<Recall> recalls;
    private final RecentRuns trail = new RecentRuns();
    private final List<Counts> counts = new ArrayList<>();

    /** Counts, each with how it is read. */
    private final List<float[]> evidence = new ArrayList<>();

    private final List<Pointing> pointings = new ArrayList<>();

    /** A player who keeps several counts of the champion is likely to add them up, or to go by the sharpest. */
    private final List<Counts> added = count(OWN, WHOLE, ALL, Context.OWN_ANSWER, Context.OTHERS_ANSWER);

    private final List<Counts> compared = count(OWN, WHOLE, ALL, shapes(0, 1), shapes(1, 0), shapes(1, 1));
    private final float[] sharpest = new float[Cycle.SIZE];

    Predictors(RoundBits past, List<Recall> recalls) {
        this.past = past;
        this.recalls = recalls;
        watchBeingCounted();
        watchHabits();
    }

    /** Adds what both sides played after the longest run, in each view. */
    void longestMatches(Arrows row) {
        for (Recall recall : recalls) {
            point(row, recall.latest(recall.orShorter(Recall.LONGEST), 0), recall.orShorter(1));
        }
    }

    /** Adds what followed the runs of each length. */
    void runs(Recall recall, Arrows row) {
        for (int run = 1; run < Recall.LONGEST; run++) {
            // After a run that is new, some players have no opinion and some go by a shorter one.
            Pointing.COMMONEST.read(recall.counts(OTHER, recall.orNone(run)), row);
            Pointing.DIRECTION.read(recall.counts(OWN, recall.orShorter(run)), row);
            point(row, recall.latest(recall.orShorter(run), 0), recall.orShorter(1));
        }
        point(row, recall.earliest(recall.orShorter(Recall.LONGEST)), recall.orShorter(1));
    }

    /** Adds the last few rounds, and all that is counted. */
    void counts(Arrows row) {
        for (int age = 0; age < LAST_ROUNDS; age++) {
            point(row, age, 1);
        }
        for (int each = 0; each < pointings.size(); each++) {
            pointings.get(each).read(evidence.get(each), row);
        }
    }

    /** Adds, for each count of the champion's shapes, an arrow to what beats its leader, as long as the lead. */
    void leads(Arrows row) {
        added.forEach(each -> lead(each.evidence, row));
        for (Recall recall : recalls) {
            for (int run = 1; run <= 3; run++) {
                lead(recall.counts(OWN, recall.orNone(run)), row);
            }
        }
    }

    private static void lead(float[] count, Arrows row) {
        float x = Cycle.x(count[2], count[0], count[1]);
        float y = Cycle.y(count[0], count[1]);
        float scale = DECISIVE / (float) Math.sqrt(DECISIVE * DECISIVE + x * x + y * y);
        row.add(scale * x, scale * y);
    }

    /** Adds two arrows of this length, which point at what each side played in the round of this age. */
    private void point(Arrows row, int age, float length) {
        int own = past.shape(OWN, age);
        int other = past.shape(OTHER, age);
        row.add(length * Cycle.x(own), length * Cycle.y(own));
        row.add(length * Cycle.x(other), length * Cycle.y(other));
    }

    /** Takes in a round that the recalls already hold. */
    void see(int own, int other) {
        trail.see(own, other);
        for (Counts each : counts) {
            each.see(trail, own, other);
        }
        Arrays.fill(sharpest, 0);
        for (Counts each : compared) {
            if (sharpness(each.evidence) > sharpness(sharpest)) {
                System.arraycopy(each.evidence, 0, sharpest, 0, Cycle.SIZE);
            }
            each.fadeAll(LATELY);
        }
    }

    /** Returns the greatest share, and a little less so that the fuller of two equally sharp counts wins. */
    private static float sharpness(float[] count) {
        return Math.max(count[0], Math.max(count[1], count[2])) / (count[0] + count[1] + count[2] + 1e-3f);
    }

    /** What the other side would conclude if it were counting the champion's shapes. */
    private void watchBeingCounted() {
        read(added.get(0).evidence, Pointing.COMMONEST, Pointing.BEST_REPLY);
        read(sharpest, Pointing.BEST_REPLY);
        read(count(OWN, Fading.keep(8), outcomes(1), outcomes(2), outcomes(3)), Pointing.DIRECTION);
    }

    /** What the other side favours, what it avoids in trying to look random, and how it steps round the cycle. */
    private void watchHabits() {
        read(count(OTHER, WHOLE, ALL), Pointing.COMMONEST, Pointing.BEST_REPLY, Pointing.RAREST);
        read(count(OTHER, BRIEF, shapes(0, 1), shapes(0, 2), shapes(0, 3), shapes(0, 4)), Pointing.WORST_REPLY);
        recalls.forEach(recall -> read(recall.counts(OTHER, 1), Pointing.LEANING));
        lean(WHOLE, shapes(0, 2));
        lean(WHOLE, steps(0, 0), steps(1, 0), steps(0, 1), steps(1, 1), steps(2, 0), steps(1, 2), steps(3, 0));
        lean(RECENT, steps(0, 0), steps(1, 0), steps(0, 1), Context.FROM_OWN, Context.FROM_BOTH);
    }

    private void lean(float keep, Context... contexts) {
        read(count(OTHER, keep, contexts), Pointing.LEANING);
    }

    private List<Counts> count(Whose side, float keep, Context... contexts) {
        List<Counts> more =
                Stream.of(contexts).map(each -> new Counts(each, side, keep)).toList();
        counts.addAll(more);
        return more;
    }

    private void read(List<Counts> sources, Pointing... ways) {
        sources.forEach(source -> read(source.evidence, ways));
    }

    private void read(float[] source, Pointing... ways) {
        evidence.addAll(Collections.nCopies(ways.length, source));
        pointings.addAll(List.of(ways));
    }
}
