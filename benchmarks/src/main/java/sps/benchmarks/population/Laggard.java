package sps.benchmarks.population;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Goes by single rounds of some time ago, whatever has come since. It counts what the other side played one round after
 * each kind of round, two rounds after and so on, and adds those counts up. Some of its moves are bluffs.
 */
final class Laggard implements Bot {
    private final Dice dice;
    private final View view;
    private final int ages;
    private final double bluffing;
    private final Supplier<Tally> newTally;
    private final Map<Integer, Tally> tallies = new HashMap<>();
    private final int[] past = new int[ROUNDS];
    private int rounds;

    Laggard(Dice dice) {
        this.dice = dice;
        view = dice.chance(0.7) ? View.BOTH : View.ofRuns(dice);
        ages = dice.between(2, 7);
        bluffing = dice.scale(0.1, 0.5);
        newTally = Tally.kind(dice, dice.table.shapes(), 1.2, 10);
    }

    /** Returns a bot that only repeats one side's shape of up to eight rounds ago. */
    static Bot echo(Dice dice) {
        View side = dice.oneOf(List.of(View.OWN, View.OTHER));
        Deque<Integer> waiting = new ArrayDeque<>(Collections.nCopies(dice.between(1, 8), dice.shape()));
        return new Bot() {
            @Override
            public int choose() {
                return waiting.remove();
            }

            @Override
            public void see(int own, int other) {
                waiting.add(side.of(dice.table, own, other));
            }
        };
    }

    @Override
    public int choose() {
        double[] votes = new double[dice.table.shapes()];
        for (int age = 0; age < Math.min(ages, rounds); age++) {
            double[] counts = tally(age).totals;
            Arrays.setAll(votes, shape -> votes[shape] + counts[shape]);
        }
        return dice.table.turn(dice.greatest(votes, false), dice.chance(bluffing) ? 0 : 1);
    }

    @Override
    public void see(int own, int other) {
        double[] one = new double[dice.table.shapes()];
        one[other] = 1;
        for (int age = 0; age < Math.min(ages, rounds); age++) {
            tally(age).add(one);
        }
        past[rounds++] = view.of(dice.table, own, other);
    }

    private Tally tally(int age) {
        return tallies.computeIfAbsent(past[rounds - 1 - age] * ages + age, unused -> newTally.get());
    }
}
