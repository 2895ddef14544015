package sps.benchmarks.population;

import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Ignores the other side. */
final class Blind implements Bot {
    private final IntUnaryOperator shapeByRound;
    private int round;

    private Blind(IntUnaryOperator shapeByRound) {
        this.shapeByRound = shapeByRound;
    }

    static Bot uniform(Dice dice) {
        return new Blind(round -> dice.shape());
    }

    static Bot biased(Dice dice) {
        double[] weights = DoubleStream.generate(() -> dice.scale(1, 8))
                .limit(dice.table.shapes())
                .toArray();
        return new Blind(round -> dice.weighted(weights));
    }

    static Bot looping(Dice dice) {
        int[] script =
                IntStream.generate(dice::shape).limit((int) dice.scale(1, 60)).toArray();
        return new Blind(round -> script[round % script.length]);
    }

    @Override
    public int choose() {
        return shapeByRound.applyAsInt(round);
    }

    @Override
    public void see(int own, int other) {
        round++;
    }
}
