package sps.core.bots.champion;

import sps.core.bots.champion.Trail.Strand;

/**
 * What a count is kept apart by: the latest values of two strands, and the round's place in a rhythm.
 *
 * @param anchor what the counted shapes are measured from
 */
record Context(Strand strand, int depth, Strand second, int secondDepth, int period, Anchor anchor) {
    /** Measuring from a moving shape learns one lesson for all three shapes, and so three times as fast. */
    enum Anchor {
        NONE,
        LAST_OWN,
        LAST_OTHER,
        /** The sum of both last shapes, which is where a player who mixes the two starts from. */
        LAST_BOTH
    }

    private static final int[] RUNS_BY_DEPTH = {1, 3, 9, 27, 81};

    /** Shapes as played, after this many own shapes and this many of the other side's. */
    static Context shapes(int own, int other) {
        return new Context(Strand.OWN, own, Strand.OTHER, other, 1, Anchor.NONE);
    }

    /** The other side's next step, after this many of its steps and this many outcomes. */
    static Context steps(int steps, int outcomes) {
        return new Context(Strand.OTHER_STEP, steps, Strand.OUTCOME, outcomes, 1, Anchor.LAST_OTHER);
    }

    /** The other side's next step, by the round's place in a repeating bar. */
    static Context rhythm(int period) {
        return new Context(Strand.OWN, 0, Strand.OTHER, 0, period, Anchor.LAST_OTHER);
    }

    /** All rounds alike, measured from the anchor. */
    static Context from(Anchor anchor) {
        return new Context(Strand.OWN, 0, Strand.OTHER, 0, 1, anchor);
    }

    int cases() {
        return period * RUNS_BY_DEPTH[depth] * RUNS_BY_DEPTH[secondDepth];
    }

    int currentCase(Trail trail) {
        int beat = period == 1 ? 0 : (int) (trail.rounds() % period);
        int first = beat * RUNS_BY_DEPTH[depth] + trail.run(strand, depth);
        return first * RUNS_BY_DEPTH[secondDepth] + trail.run(second, secondDepth);
    }

    int origin(Trail trail) {
        return switch (anchor) {
            case NONE -> 0;
            case LAST_OWN -> trail.last(Strand.OWN);
            case LAST_OTHER -> trail.last(Strand.OTHER);
            case LAST_BOTH -> Cycle.plus(trail.last(Strand.OWN), trail.last(Strand.OTHER));
        };
    }
}
