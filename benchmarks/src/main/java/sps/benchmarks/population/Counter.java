package sps.benchmarks.population;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts what one side played after each run of rounds: a Markov model, or at order 0 a plain counter. */
final class Counter implements Bot {
    private enum Guess {
        COMMONEST,
        /** The shape whose counter pays best against all the counts. */
        COSTLIEST,
        RAREST,
        SAMPLED
    }

    private static final double[][] ONE_OF = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    private final Dice dice;
    private final View view;
    private final View side;
    private final int runs;
    private final Guess guess;
    private final int answer;
    private final boolean firstOfEquals;
    private final Supplier<Tally> newTally;
    private final Map<Integer, Tally> byRun = new HashMap<>();
    private int run;

    Counter(Dice dice, int order) {
        this.dice = dice;
        view = View.ofRuns(dice);
        side = View.ofSide(dice);
        runs = (int) StrictMath.pow(view.symbols, order);
        guess = dice.chance(0.4) ? Guess.COMMONEST : dice.oneOf(List.of(Guess.values()));
        answer = side.answer(dice);
        firstOfEquals = dice.chance(0.5);
        newTally = Tally.kind(dice, SHAPES, 2, order == 0 ? 200 : 30);
    }

    /** Returns the share of the commonest shape after this run, with one round of each assumed. */
    double confidence() {
        double[] counts = tally().totals;
        return (Math.max(counts[0], Math.max(counts[1], counts[2])) + 1) / (counts[0] + counts[1] + counts[2] + 3);
    }

    @Override
    public int choose() {
        double[] counts = tally().totals;
        double[] merits = new double[SHAPES];
        for (int shape = 0; shape < SHAPES; shape++) {
            merits[shape] = switch (guess) {
                case COMMONEST -> counts[shape];
                case COSTLIEST -> counts[shape] - counts[Bot.turn(shape, 2)];
                case RAREST -> -counts[shape];
                case SAMPLED -> counts[shape] + 0.1;
            };
        }
        return Bot.turn(guess == Guess.SAMPLED ? dice.weighted(merits) : dice.greatest(merits, firstOfEquals), answer);
    }

    @Override
    public void see(int own, int other) {
        tally().add(ONE_OF[side.of(own, other)]);
        run = (run * view.symbols + view.of(own, other)) % runs;
    }

    private Tally tally() {
        return byRun.computeIfAbsent(run, unused -> newTally.get());
    }
}
