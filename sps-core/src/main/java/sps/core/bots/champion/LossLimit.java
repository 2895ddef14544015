package sps.core.bots.champion;

import java.util.Optional;
import java.util.function.IntSupplier;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Prediction;
import sps.core.bots.simple.Strategy;

/**
 * Follows a bold strategy while its losses could be bad luck, and a safe one while they could not. The allowance grows
 * with the square root of the rounds, so the bold one gets new chances, yet whoever sees through it gains little.
 */
public final class LossLimit implements Strategy {
    /** Two standard deviations of random play on three shapes, squared: 4 * 2/3 for each round. */
    private static final double SQUARED_ALLOWANCE = 8.0 / 3;

    private final Payoffs table;
    private final Strategy bold;
    private final IntSupplier safe;
    private long rounds;
    private long boldReturn;
    private int boldChoice;

    /** Starts out trusting the bold strategy, with the allowance of so many rounds. The safe one only draws shapes. */
    public LossLimit(Payoffs table, Strategy bold, IntSupplier safe, int headStart) {
        this.table = table;
        this.bold = bold;
        this.safe = safe;
        this.rounds = headStart;
    }

    @Override
    public int choose() {
        boldChoice = bold.choose();
        return trustsBold() ? boldChoice : safe.getAsInt();
    }

    @Override
    public void see(int own, int other) {
        // Only rounds at stake count, or the other side could mislead the bold one in rounds that cost it nothing.
        if (trustsBold()) {
            boldReturn += table.payoff(boldChoice, other);
        }
        rounds++;
        bold.see(own, other);
    }

    @Override
    public Optional<Prediction> prediction() {
        return trustsBold() ? bold.prediction() : Optional.empty();
    }

    private boolean trustsBold() {
        return boldReturn >= -Math.sqrt(SQUARED_ALLOWANCE * rounds);
    }
}
