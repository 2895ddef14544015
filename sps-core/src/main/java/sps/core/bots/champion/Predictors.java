package sps.core.bots.champion;

import static sps.core.bots.champion.RecentRuns.FIXED;
import static sps.core.bots.champion.RecentRuns.MINE;
import static sps.core.bots.champion.RecentRuns.OUTCOME;
import static sps.core.bots.champion.RecentRuns.STEP;
import static sps.core.bots.champion.RecentRuns.THEIRS;
import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sps.core.bots.simple.Whose;

/** Everything that the champion watches on a {@link Cycle}. Each predictor adds one arrow a round to a row. */
final class Predictors {
    /** A lead counts for no more than this, which keeps the sum's arithmetic sound however long the match. */
    private static final float DECISIVE = 30;

    /** A player who counts only the champion's last rounds mostly takes a round number of them. */
    private static final int[] WINDOWS = {10, 20, 50};

    private static final int LAST_ROUNDS = 7;
    private static final float WHOLE = 1;
    private static final Comparator<Counts> SHARPNESS = (one, two) -> Float.compare(one.sharpness(), two.sharpness());

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Reading(float[] evidence, Pointing way) {}

    private final RoundBits past;
    private final List<Recall> recalls;
    private final RecentRuns trail = new RecentRuns();
    private final List<Counts> counts = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();

    /** A player who keeps several counts of the champion is likely to add them up, or to go by the sharpest. */
    private final List<Counts> added = List.of(own(WHOLE), own(WHOLE, MINE, THEIRS + 1), own(WHOLE, THEIRS, MINE + 1));

    private final List<Counts> compared =
            List.of(own(WHOLE), own(WHOLE, THEIRS), own(WHOLE, MINE), own(WHOLE, MINE, THEIRS));

    /** Another counts what came one, two, three and four rounds after each round, and lets those counts vote. */
    private final float[][] voters = new float[4][];

    Predictors(RoundBits past, List<Recall> recalls) {
        this.past = past;
        this.recalls = recalls;
        // What the other side would conclude if it were counting the champion's shapes.
        read(added.get(0), Pointing.COMMONEST, Pointing.BEST_REPLY);
        Arrays.setAll(voters, age -> own(0.3f, MINE + age, THEIRS + age).evidence);
        IntStream.of(1, 2, 3).forEach(run -> read(own(Fading.keep(8), run(OUTCOME, run)), Pointing.DIRECTION));
        // What it favours, what it avoids in trying to look random, and how it steps round the cycle.
        read(count(OTHER, WHOLE, FIXED), Pointing.COMMONEST, Pointing.BEST_REPLY, Pointing.RAREST);
        for (int run = 1; run <= 4; run++) {
            read(count(OTHER, Fading.keep(4), FIXED, run(THEIRS, run)), Pointing.WORST_REPLY);
        }
        int[][] cases = {{}, {STEP}, {OUTCOME}, {STEP, OUTCOME}, run(STEP, 2), {STEP, OUTCOME, OUTCOME + 1}};
        List.of(cases).forEach(slots -> read(count(OTHER, WHOLE, THEIRS, slots), Pointing.LEANING));
        for (int anchor : List.of(THEIRS, MINE, RecentRuns.SUM)) {
            read(count(OTHER, Fading.keep(16), anchor), Pointing.LEANING);
        }
    }

    private static int[] run(int slot, int rounds) {
        return IntStream.range(slot, slot + rounds).toArray();
    }

    private Counts own(float keep, int... slots) {
        return count(OWN, keep, FIXED, slots);
    }

    private Counts count(Whose side, float keep, int anchor, int... slots) {
        counts.add(new Counts(side, keep, anchor, slots));
        return counts.get(counts.size() - 1);
    }

    private void read(Counts source, Pointing... ways) {
        List.of(ways).forEach(way -> readings.add(new Reading(source.evidence, way)));
    }

    /** Adds what both sides played after the longest run, in each view. */
    void longestMatches(Arrows row) {
        recalls.forEach(recall -> point(row, recall.latest(recall.orShorter(Recall.LONGEST), 0), recall.orShorter(1)));
    }

    /** Adds what both sides played in each of the last few rounds. */
    void lastRounds(Arrows row) {
        for (int age = 0; age < LAST_ROUNDS; age++) {
            point(row, age, 1);
        }
    }

    /** Adds what followed the runs of each length, and all else that is counted. */
    void counts(Arrows row) {
        for (Recall recall : recalls) {
            for (int run = 1; run < Recall.LONGEST; run++) {
                // After a run that is new, some players have no opinion and some go by a shorter one.
                Pointing.COMMONEST.read(recall.counts(OTHER, recall.orNone(run)), row);
                Pointing.DIRECTION.read(recall.counts(OWN, recall.orShorter(run)), row);
                point(row, recall.latest(recall.orShorter(run), 0), recall.orShorter(1));
            }
            point(row, recall.earliest(recall.orShorter(Recall.LONGEST)), recall.orShorter(1));
        }
        readings.forEach(each -> each.way().read(each.evidence(), row));
        for (int window : WINDOWS) {
            Pointing.BEST_REPLY.read(recalls.get(0).count(OWN, 0, window), row);
        }
        Pointing.DIRECTION.read(new float[] {votes(0), votes(1), votes(2)}, row);
        Pointing.BEST_REPLY.read(Collections.max(compared, SHARPNESS).evidence, row);
    }

    private float votes(int place) {
        return voters[0][place] + voters[1][place] + voters[2][place] + voters[3][place];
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
        row.addCapped(x, y, 1 + (x * x + y * y) * (1 / (DECISIVE * DECISIVE)));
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
        counts.forEach(each -> each.see(trail, own, other));
        compared.forEach(each -> each.fadeAll(Fading.keep(64)));
    }
}
