package sps.core.bots.simple;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import sps.core.rules.Shape;

/** Plays each shape by a fixed chance, whatever has happened. */
public final class Mix implements Strategy {
    private final List<Shape> shapes;
    private final double[] runningTotals;
    private final RandomGenerator random;

    /** Takes weights of 0 or more, not all 0. A shape that is left out is never played. */
    public Mix(Map<Shape, Double> weights, RandomGenerator random) {
        this.shapes = weights.keySet().stream()
                .sorted(Comparator.comparingInt(Shape::index))
                .toList();
        this.runningTotals = new double[shapes.size()];
        this.random = random;
        double total = 0;
        for (int i = 0; i < runningTotals.length; i++) {
            total += weights.getOrDefault(shapes.get(i), 0.0);
            runningTotals[i] = total;
        }
    }

    /** Draws a shape. */
    public Shape draw() {
        double point = random.nextDouble(runningTotals[runningTotals.length - 1]);
        int drawn = 0;
        while (point >= runningTotals[drawn]) {
            drawn++;
        }
        return shapes.get(drawn);
    }

    @Override
    public int choose() {
        return draw().index();
    }

    @Override
    public void see(int own, int other) {}
}
