package sps.core.bots.champion;

import sps.core.bots.simple.Side;

/** Counts one side's shapes separately for each case of a {@link Context}. */
final class Counts extends Evidence {
    /**
     * How counts fade.
     *
     * @param keep the share kept at each step
     * @param everyRound whether a step is any round, or only a return to the same case
     */
    record Memory(float keep, boolean everyRound) {
        static final Memory WHOLE_MATCH = new Memory(1, false);

        static Memory visits(double visits) {
            return new Memory(Fading.keep(visits), false);
        }

        static Memory rounds(double rounds) {
            return new Memory(Fading.keep(rounds), true);
        }
    }

    /** A case's counts are halved here, well before a float stops noticing one more. */
    private static final float CEILING = 1 << 16;

    private final Trail trail;
    private final Context context;
    private final Side side;
    private final Memory memory;
    private final float[] counts;
    private int start;
    private int origin;

    Counts(Trail trail, Context context, Side side, Memory memory) {
        this.trail = trail;
        this.context = context;
        this.side = side;
        this.memory = memory;
        this.counts = new float[context.cases() * Cycle.SIZE];
    }

    @Override
    void see(int own, int other) {
        if (memory.everyRound()) {
            fade(0, counts.length, memory.keep());
        } else if (memory.keep() < 1) {
            fade(start, start + Cycle.SIZE, memory.keep());
        } else if (total() > CEILING) {
            fade(start, start + Cycle.SIZE, 0.5f);
        }
        counts[start + Cycle.minus(side.of(own, other), origin)]++;
        start = context.currentCase(trail) * Cycle.SIZE;
        origin = context.origin(trail);
        set(count(0), count(1), count(2));
    }

    private float count(int place) {
        return counts[start + Cycle.minus(place, origin)];
    }

    private void fade(int from, int to, float keep) {
        for (int i = from; i < to; i++) {
            counts[i] = Fading.fade(counts[i], keep);
        }
    }
}
