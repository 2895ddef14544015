package sps.core.bots.champion;

import sps.core.bots.simple.Whose;

/** Counts one side's shapes separately for each case of some slots of the {@link RecentRuns}. */
final class Counts {
    /** How much speaks for each place coming next. */
    final float[] evidence = new float[Cycle.SIZE];

    private final int anchor;
    private final int[] slots;
    private final Whose side;
    private final float keep;
    private final float[] counts;
    private int start;
    private int origin;

    /**
     * Each return to a case keeps a share of its counts. Shapes are measured from the slot {@code anchor}: a moving one
     * learns one lesson for all three shapes, and so three times as fast.
     */
    Counts(Whose side, float keep, int anchor, int... slots) {
        this.side = side;
        this.keep = keep;
        this.anchor = anchor;
        this.slots = slots;
        this.counts = new float[(int) Math.pow(Cycle.SIZE, slots.length + 1)];
    }

    /** Takes in a round that the trail already holds, and weighs the next. */
    void see(RecentRuns trail, int own, int other) {
        for (int place = 0; place < Cycle.SIZE; place++) {
            counts[start + place] = Fading.fade(counts[start + place], keep);
        }
        counts[start + Cycle.minus(side.of(own, other), origin)]++;
        start = 0;
        for (int slot : slots) {
            start = (start + trail.slots[slot]) * Cycle.SIZE;
        }
        origin = trail.slots[anchor];
        evidence[origin] = counts[start];
        evidence[Cycle.plus(origin, 1)] = counts[start + 1];
        evidence[Cycle.plus(origin, 2)] = counts[start + 2];
    }

    /** Returns the greatest share, and a little less so that the fuller of two equally sharp counts wins. */
    float sharpness() {
        float most = Math.max(evidence[0], Math.max(evidence[1], evidence[2]));
        return most / (evidence[0] + evidence[1] + evidence[2] + 1e-3f);
    }

    void fadeAll(float share) {
        for (int each = 0; each < counts.length; each++) {
            counts[each] = Fading.fade(counts[each], share);
        }
    }
}
