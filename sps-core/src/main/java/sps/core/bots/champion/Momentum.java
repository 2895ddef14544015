package sps.core.bots.champion;

import java.util.random.RandomGenerator;

/**
 * The one thing assumed about people, for matches too short to learn in: they tend to take the same step round the
 * cycle as last time, the more so once they have taken it twice. It starts from that, and counts this player's steps.
 */
final class Momentum implements Mixer {
    /**
     * How often people next stay, move up and move down, in percent, over the first 40 rounds of 205 games recorded by
     * Brockbank and Vul (2024). Up is to the shape that beats their last.
     */
    private static final int[][] PEOPLE = {
        {33, 31, 36}, // after staying
        {27, 45, 28}, // after moving up, and after the first round
        {29, 28, 43}, // after moving down
        {56, 20, 24}, // after staying twice
        {19, 58, 24}, // after moving up twice
        {20, 26, 54} // after moving down twice
    };

    private static final int UP = 1;

    /** Each row is worth as many steps as this: a short match bends it, and a long one replaces it. */
    private static final float STEPS_OF_TRUST = 16;

    /** People's habits drift, so only the last few dozen visits to a row count. */
    private static final float KEEP = Fading.keep(64);

    private final float[][] counts = new float[PEOPLE.length][Cycle.SIZE];
    private final RandomGenerator random;
    private int rounds;
    private int last;
    private int row = UP;

    Momentum(RandomGenerator random) {
        this.random = random;
        for (int each = 0; each < PEOPLE.length; each++) {
            for (int step = 0; step < Cycle.SIZE; step++) {
                counts[each][step] = STEPS_OF_TRUST * PEOPLE[each][step] / 100;
            }
        }
    }

    @Override
    public void learn(Arrows arrows, int index, int own, int other) {
        if (rounds > 0) {
            int step = Cycle.minus(other, last);
            for (int each = 0; each < Cycle.SIZE; each++) {
                counts[row][each] = Fading.fade(counts[row][each], KEEP);
            }
            counts[row][step]++;
            boolean twice = rounds > 1 && step == row % Cycle.SIZE;
            row = twice ? Cycle.SIZE + step : step;
        }
        rounds = Math.min(rounds + 1, 2);
        last = other;
    }

    @Override
    public void mix(Arrows into) {
        into.addMean(weight(0), weight(1), weight(2));
    }

    /** A lead of less than one step is no reason to be predictable, so chance adds up to one. */
    private float weight(int place) {
        return counts[row][Cycle.minus(place, last)] + random.nextFloat();
    }
}
