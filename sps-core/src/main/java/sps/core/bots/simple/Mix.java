package sps.core.bots.simple;

import java.util.Map;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Draws each shape's index by a fixed chance, whatever has happened. */
public final class Mix implements IntSupplier {
    private final double[] runningTotals;
    private final RandomGenerator random;

    /** Takes weights of 0 or more, not all 0. A shape that is left out is never played. */
    public Mix(Rules rules, Map<Shape, Double> weights, RandomGenerator random) {
        this.runningTotals = new double[rules.shapes().size()];
        this.random = random;
        double total = 0;
        for (Shape shape : rules.shapes()) {
            total += weights.getOrDefault(shape, 0.0);
            runningTotals[shape.index()] = total;
        }
    }

    @Override
    public int getAsInt() {
        double point = random.nextDouble(runningTotals[runningTotals.length - 1]);
        int drawn = 0;
        while (point >= runningTotals[drawn]) {
            drawn++;
        }
        return drawn;
    }
}
