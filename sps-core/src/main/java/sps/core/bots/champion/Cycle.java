package sps.core.bots.champion;

/**
 * Arithmetic on three shapes, taken as places 0, 1 and 2 of a cycle in which each beats the one before.
 *
 * <p>The places are also three directions in the plane, a third of a turn apart. Any belief about the next shape is
 * then an arrow (x, y): it points to the likely shape and is as long as the belief is strong. Second-guessing a belief
 * turns its arrow, and expecting the opposite reverses it, so one complex weight covers every way to use it.
 */
final class Cycle {
    static final int SIZE = 3;

    /** The sine of a third of a turn. Its cosine is minus one half. */
    private static final float SINE = (float) Math.sqrt(0.75);

    private static final int[] WRAPPED = {0, 1, 2, 0, 1, 2};
    private static final float[] X = {1, -0.5f, -0.5f};
    private static final float[] Y = {0, SINE, -SINE};

    private Cycle() {}

    static int plus(int place, int steps) {
        return WRAPPED[place + steps];
    }

    static int minus(int place, int steps) {
        return WRAPPED[place + SIZE - steps];
    }

    static float x(int place) {
        return X[place];
    }

    static float y(int place) {
        return Y[place];
    }

    /** Returns the x of the arrow that gives these weights to places 0, 1 and 2. */
    static float x(float first, float second, float third) {
        return first - 0.5f * (second + third);
    }

    /** Returns the y of the same arrow, to which place 0 adds nothing. */
    static float y(float second, float third) {
        return SINE * (second - third);
    }

    /** Returns how far an arrow points towards a place. */
    static float towards(int place, float x, float y) {
        return x * X[place] + y * Y[place];
    }
}
