package sps.core.bots.champion;

import static sps.core.bots.champion.Context.outcomes;
import static sps.core.bots.champion.Context.shapes;
import static sps.core.bots.champion.Context.steps;
import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sps.core.bots.simple.Whose;

/** Everything that the champion watches on a {@link Cycle}. Each predictor gives one arrow a round. */
final class Predictors {
    /** The row begins with each side's follower of the longest match, in each of three views. */
    static final int LONGEST_MATCHES = 6;

    private static final int LAST_ROUNDS = 4;
    private static final Context ALL = shapes(0, 0);
    private static final float BRIEF = Fading.keep(4);
    private static final float RECENT = Fading.keep(16);
    private static final float LATELY = Fading.keep(64);
    private static final float WHOLE = 1;

    private final int afterGap;
    private final RoundBits annals = new RoundBits();
    private final RecentRuns trail = new RecentRuns();
    private final List<Recall> recalls =
            List.of(new Recall(annals, OWN, OWN), new Recall(annals, OTHER, OTHER), new Recall(annals, OWN, OTHER));
    private final List<Counts> counts = new ArrayList<>();
    private final List<Gauge> gauges = new ArrayList<>();
    private final List<Counts> ownShapes = count(OWN, WHOLE, ALL);

    /** Of the lengths that programmers tend to choose. */
    private final List<Window> windows = List.of(new Window(10), new Window(20), new Window(50));

    /** A player who keeps several counts of the champion is likely to add them up, or to go by the sharpest. */
    private final List<Counts> compared = count(OWN, WHOLE, ALL, shapes(0, 1), shapes(1, 0), shapes(1, 1));

    private final Evidence sum = new Evidence();
    private final Evidence sharpest = new Evidence();

    /** Leaves a gap of so many arrows after the longest matches. */
    Predictors(int gap) {
        afterGap = LONGEST_MATCHES + gap;
        for (Whose side : Whose.values()) {
            read(count(side, BRIEF, ALL), Reading.DIRECTION);
            read(count(side, RECENT, ALL), Reading.DIRECTION);
        }
        watchBeingCounted();
        watchHabits();
    }

    int size() {
        return afterGap + recalls.size() * Recall.ARROWS + 2 * LAST_ROUNDS + gauges.size();
    }

    void predict(Arrows into) {
        sum.set(ownShapes.get(0));
        for (int view = 0; view < recalls.size(); view++) {
            recalls.get(view).predict(into, 2 * view, afterGap + view * Recall.ARROWS, sum);
        }
        int index = size() - gauges.size();
        for (int age = 0; age < LAST_ROUNDS; age++) {
            annals.point(age, 1, into, index - 2 * (age + 1));
        }
        for (Gauge gauge : gauges) {
            gauge.reading().read(gauge.evidence(), into, index++);
        }
    }

    void see(int own, int other) {
        annals.see(own, other);
        trail.see(own, other);
        for (Counts each : counts) {
            each.see(trail, own, other);
        }
        for (Window each : windows) {
            each.see(annals);
        }
        sharpest.set(0, 0, 0);
        for (Counts each : compared) {
            sharpest.set(each.sharpness() > sharpest.sharpness() ? each : sharpest);
            each.fadeAll(LATELY);
        }
    }

    /** What the other side would conclude if it were counting the champion's shapes. */
    private void watchBeingCounted() {
        read(ownShapes, Reading.COMMONEST, Reading.BEST_REPLY);
        read(List.of(sum), Reading.DIRECTION, Reading.COMMONEST);
        read(List.of(sharpest), Reading.BEST_REPLY);
        read(windows, Reading.CLEAR_LEADER, Reading.COMMONEST, Reading.BEST_REPLY);
        read(count(OWN, Fading.keep(8), outcomes(1), outcomes(2), outcomes(3)), Reading.DIRECTION);
    }

    /** What the other side favours, what it avoids in trying to look random, and how it steps round the cycle. */
    private void watchHabits() {
        read(count(OTHER, WHOLE, ALL), Reading.COMMONEST, Reading.BEST_REPLY, Reading.RAREST);
        read(count(OTHER, BRIEF, shapes(0, 1), shapes(0, 2), shapes(0, 3), shapes(0, 4)), Reading.WORST_REPLY);
        lean(WHOLE, shapes(1, 0), shapes(0, 1), shapes(1, 1), shapes(0, 2), Context.BAR_OF_TWO, Context.BAR_OF_SIX);
        lean(WHOLE, steps(0, 0), steps(1, 0), steps(0, 1), steps(1, 1), steps(2, 0), steps(1, 2), steps(3, 0));
        lean(RECENT, steps(0, 0), steps(1, 0), steps(0, 1), Context.FROM_OWN, Context.FROM_BOTH);
    }

    private void lean(float keep, Context... contexts) {
        read(count(OTHER, keep, contexts), Reading.LEANING);
    }

    private List<Counts> count(Whose side, float keep, Context... contexts) {
        List<Counts> added =
                Stream.of(contexts).map(each -> new Counts(each, side, keep)).toList();
        counts.addAll(added);
        return added;
    }

    private void read(List<? extends Evidence> sources, Reading... readings) {
        for (Reading reading : readings) {
            sources.forEach(source -> gauges.add(new Gauge(source, reading)));
        }
    }

    private record Gauge(Evidence evidence, Reading reading) {}
}
