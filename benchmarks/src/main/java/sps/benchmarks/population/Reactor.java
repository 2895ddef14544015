package sps.benchmarks.population;

import java.util.stream.IntStream;

/** Learns nothing: a random machine of a few states, which names a shape or steps on from an earlier one. */
final class Reactor implements Bot {
    private final Dice dice;
    private final View input;
    private final View origin;
    private final int[] nextStates;
    private final int[] steps;
    /** The origin's last shapes, the latest first. Where there are none, the steps are shapes. */
    private final int[] delayed;

    private int state;

    Reactor(Dice dice) {
        this.dice = dice;
        int states = dice.between(1, 5);
        input = View.ofRuns(dice);
        origin = View.ofSide(dice);
        nextStates = IntStream.generate(() -> dice.between(0, states - 1))
                .limit((long) states * input.symbols(dice.table))
                .toArray();
        steps = IntStream.generate(dice::shape).limit(states).toArray();
        delayed = new int[dice.chance(0.5) ? 1 : dice.between(0, 4)];
    }

    @Override
    public int choose() {
        return dice.table.turn(delayed.length == 0 ? 0 : delayed[delayed.length - 1], steps[state]);
    }

    @Override
    public void see(int own, int other) {
        state = nextStates[state * input.symbols(dice.table) + input.of(dice.table, own, other)];
        if (delayed.length > 0) {
            System.arraycopy(delayed, 0, delayed, 1, delayed.length - 1);
            delayed[0] = origin.of(dice.table, own, other);
        }
    }
}
