package sps.benchmarks.population;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts what followed the last few rounds, and answers the commonest. Whoever knows its table can lead it. */
final class TableLearner implements Bot {
    /** How it settles between shapes that are counted equally often. */
    enum Ties {
        FIRST,
        /** By an order of its own. */
        SHUFFLED,
        LATEST,
        RANDOM
    }

    private final Dice dice;
    private final int order;
    private final View view;
    private final View side;
    private final Ties ties;
    private final double[] firstCounts;
    private final Map<List<Integer>, double[]> byRun = new HashMap<>();
    private final Deque<Integer> run = new ArrayDeque<>();

    TableLearner(Dice dice, int order, View view, View side, Ties ties) {
        this.dice = dice;
        this.order = order;
        this.view = view;
        this.side = side;
        this.ties = ties;
        this.firstCounts = new double[dice.table.shapes()];
        Arrays.setAll(firstCounts, shape -> ties == Ties.SHUFFLED ? dice.scale(0.1, 0.9) : 0);
    }

    /** Draws all of its ways. Half of them forget everything at intervals. */
    static Bot any(Dice dice) {
        long seed = dice.seed();
        Supplier<Bot> fresh = () -> {
            Dice same = new Dice(dice.table, seed);
            return new TableLearner(
                    same, same.between(1, 4), View.ofRuns(same), View.ofSide(same), same.oneOf(List.of(Ties.values())));
        };
        return dice.chance(0.5) ? fresh.get() : new Resetter(fresh, (int) dice.scale(50, 500));
    }

    /** Draws one of eight plain ones: of orders 1 to 4, forgetting never or every 250 rounds. */
    static Bot plain(Dice dice) {
        int order = dice.between(1, 4);
        return new Resetter(
                () -> new TableLearner(dice, order, View.BOTH, View.OTHER, Ties.FIRST),
                dice.chance(0.5) ? ROUNDS : 250);
    }

    private double[] counts() {
        return byRun.computeIfAbsent(List.copyOf(run), unseen -> firstCounts.clone());
    }

    @Override
    public int choose() {
        return dice.table.turn(dice.greatest(counts(), ties != Ties.RANDOM), side == View.OTHER ? 1 : 2);
    }

    @Override
    public void see(int own, int other) {
        double[] counts = counts();
        int shape = side.of(dice.table, own, other);
        if (ties == Ties.LATEST) {
            Arrays.setAll(counts, each -> Math.floor(counts[each]) + (each == shape ? 0.5 : 0));
        }
        counts[shape]++;
        run.add(view.of(dice.table, own, other));
        if (run.size() > order) {
            run.remove();
        }
    }
}
