package sps.core.bots.champion;

import sps.core.bots.simple.Whose;

/** Counts one side's shapes separately for each case of a {@link Context}. */
final class Counts {
    /** A case's counts are halved here, well before a float stops noticing one more. */
    private static final float CEILING = 1 << 16;

    /** How much speaks for each place coming next. */
    final float[] evidence = new float[Cycle.SIZE];

    private final Context context;
    private final Whose side;
    private final float keep;
    private final float[] counts;
    private int start;
    private int origin;

    /** Each return to a case keeps this share of its counts. */
    Counts(Context context, Whose side, float keep) {
        this.context = context;
        this.side = side;
        this.keep = keep;
        this.counts = new float[context.firstCases() * context.secondCases() * Cycle.SIZE];
    }

    /** Takes in a round that the trail already holds, and weighs the next. */
    void see(RecentRuns trail, int own, int other) {
        float share = evidence[0] + evidence[1] + evidence[2] > CEILING ? 0.5f : keep;
        for (int place = 0; place < Cycle.SIZE; place++) {
            counts[start + place] = Fading.fade(counts[start + place], share);
        }
        counts[start + Cycle.minus(side.of(own, other), origin)]++;
        start = context.currentCase(trail) * Cycle.SIZE;
        origin = trail.slots[context.anchor()];
        evidence[origin] = counts[start];
        evidence[Cycle.plus(origin, 1)] = counts[start + 1];
        evidence[Cycle.plus(origin, 2)] = counts[start + 2];
    }

    void fadeAll(float share) {
        for (int each = 0; each < counts.length; each++) {
            counts[each] = Fading.fade(counts[each], share);
        }
    }
}
