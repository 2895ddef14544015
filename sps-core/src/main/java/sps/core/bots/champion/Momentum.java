package sps.core.bots.champion;

import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.random.RandomGenerator;

/**
 * What is assumed about people, for matches too short to learn in. They tend to take the same step round the cycle as
 * last time, to have a step of their own for each outcome, and to have a favourite shape. It counts all three for this
 * player, and multiplies them.
 */
final class Momentum implements Mixer {
    /**
     * The odds that a person next stays, moves up or moves down, where up is to the shape that beats their last. They are
     * fitted to the openings recorded by Brockbank and Vul (2024) and by Wang, Xu and Zhou (2014).
     */
    private static final int[][] PEOPLE = {
        {35, 32, 32}, // after staying
        {23, 64, 24}, // after moving up, and after the first round
        {32, 22, 55}, // after moving down
        {57, 27, 21}, // after staying twice
        {24, 49, 27}, // after moving up twice
        {25, 24, 53} // after moving down twice
    };

    /** Each row is worth about as many steps as this: a short match bends it, and a long one outweighs it. */
    private static final float STEPS_OF_TRUST = 18;

    /** The other counts start level, at so many of each step and of each shape. */
    private static final float FIRST_STEPS = 3.4f;

    private static final float FIRST_SHAPES = 22;

    private final float[][] afterSteps = new float[PEOPLE.length][Cycle.SIZE];
    private final float[][] afterOutcome = new float[Cycle.SIZE][Cycle.SIZE];
    private final RoundBits past;
    private final RandomGenerator random;
    private int row = 1; // As after moving up.

    Momentum(RoundBits past, RandomGenerator random) {
        this.past = past;
        this.random = random;
    }

    @Override
    public void learn(Arrows arrows, int index, int own, int other) {
        if (past.played > 1) {
            int step = Cycle.minus(other, past.shape(OTHER, 1));
            afterSteps[row][step]++;
            afterOutcome(1)[step]++;
            row = past.played > 2 && step == row % Cycle.SIZE ? Cycle.SIZE + step : step;
        }
    }

    private float[] afterOutcome(int age) {
        return afterOutcome[Cycle.minus(past.shape(OWN, age), past.shape(OTHER, age))];
    }

    @Override
    public void mix(Arrows into) {
        into.addMean(weight(0), weight(1), weight(2));
    }

    /** A lead of less than one step is no reason to be predictable, so chance adds up to one. */
    private float weight(int place) {
        int step = Cycle.minus(place, past.shape(OTHER, 0));
        return (afterSteps[row][step] + STEPS_OF_TRUST * PEOPLE[row][step] / 100 + random.nextFloat())
                * (afterOutcome(0)[step] + FIRST_STEPS)
                * (past.totals[1][place] + FIRST_SHAPES);
    }
}
