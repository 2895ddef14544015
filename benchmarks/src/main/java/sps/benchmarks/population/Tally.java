package sps.benchmarks.population;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/** Running totals, which fade, or cover only a window, or are kept for good. */
final class Tally {
    final double[] totals;
    private final double keep;
    private final int window;
    private final Deque<double[]> recent = new ArrayDeque<>();

    /** A window of 0 is no window. */
    private Tally(int size, double keep, int window) {
        this.totals = new double[size];
        this.keep = keep;
        this.window = window;
    }

    static Tally lasting(int size) {
        return new Tally(size, 1, 0);
    }

    static Tally ofLast(int size, int window) {
        return new Tally(size, 1, window);
    }

    /** Draws one way to forget, with a memory within these bounds, and makes any number of tallies that share it. */
    static Supplier<Tally> kind(Dice dice, int size, double shortest, double longest) {
        double memory = dice.scale(shortest, longest);
        return dice.oneOf(List.<Supplier<Tally>>of(
                () -> lasting(size), () -> new Tally(size, 1 - 1 / memory, 0), () -> ofLast(size, (int) memory)));
    }

    void add(double[] amounts) {
        for (int each = 0; each < totals.length; each++) {
            totals[each] = totals[each] * keep + amounts[each];
        }
        if (window > 0) {
            recent.add(amounts);
        }
        if (recent.size() > window) {
            double[] oldest = recent.remove();
            for (int each = 0; each < totals.length; each++) {
                totals[each] -= oldest[each];
            }
        }
    }
}
