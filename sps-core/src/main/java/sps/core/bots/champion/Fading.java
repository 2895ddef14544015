package sps.core.bots.champion;

/** Exponential forgetting, which gives a running total a memory of a chosen length. */
final class Fading {
    /** Too small to matter, but keeps unused totals from sinking to subnormal numbers, which are slow to multiply. */
    private static final float FLOOR = 1e-9f;

    private Fading() {}

    /** Returns the share of a total to keep at each step, so that about the last {@code memory} steps count. */
    static float keep(double memory) {
        return (float) (1 - 1 / memory);
    }

    static float fade(float total, float keep) {
        return total * keep + FLOOR;
    }
}
