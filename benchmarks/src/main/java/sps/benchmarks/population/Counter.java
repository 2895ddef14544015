package sps.benchmarks.population;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** Counts what one side played after each run of rounds: a Markov model, or at order 0 a plain counter. */
final class Counter implements Bot {
    private enum Guess {
        COMMONEST,
        /** The shape whose counter pays best against all the counts. */
        COSTLIEST,
        RAREST,
        SAMPLED
    }

    /** Longer runs on a large table share their counts. */
    private static final double MOST_RUNS = 1e14;

    private final Dice dice;
    private final View view;
    private final View side;
    private final long runs;
    private final Guess guess;
    private final int answer;
    private final boolean firstOfEquals;
    private final Supplier<Tally> newTally;
    private final Map<Long, Tally> byRun = new HashMap<>();
    private long run;

    Counter(Dice dice, int order) {
        this.dice = dice;
        view = View.ofRuns(dice);
        side = View.ofSide(dice);
        runs = (long) Math.min(MOST_RUNS, StrictMath.pow(view.symbols(dice.table), order));
        guess = dice.chance(0.4) ? Guess.COMMONEST : dice.oneOf(List.of(Guess.values()));
        answer = side.answer(dice);
        firstOfEquals = dice.chance(0.5);
        newTally = Tally.kind(dice, dice.table.shapes(), 2, order == 0 ? 200 : 30);
    }

    /** Returns the share of the commonest shape after this run, with one round of each assumed. */
    double confidence() {
        double[] counts = tally().totals;
        return (DoubleStream.of(counts).max().orElseThrow() + 1)
                / (DoubleStream.of(counts).sum() + counts.length);
    }

    @Override
    public int choose() {
        double[] counts = tally().totals;
        double[] merits = new double[dice.table.shapes()];
        for (int shape = 0; shape < dice.table.shapes(); shape++) {
            merits[shape] = switch (guess) {
                case COMMONEST -> counts[shape];
                case COSTLIEST -> counts[shape] - counts[dice.table.turn(shape, 2)];
                case RAREST -> -counts[shape];
                case SAMPLED -> counts[shape] + 0.1;
            };
        }
        return dice.table.turn(
                guess == Guess.SAMPLED ? dice.weighted(merits) : dice.greatest(merits, firstOfEquals), answer);
    }

    @Override
    public void see(int own, int other) {
        double[] one = new double[dice.table.shapes()];
        one[side.of(dice.table, own, other)] = 1;
        tally().add(one);
        run = (run * view.symbols(dice.table) + view.of(dice.table, own, other)) % runs;
    }

    private Tally tally() {
        return byRun.computeIfAbsent(run, unused -> newTally.get());
    }
}
