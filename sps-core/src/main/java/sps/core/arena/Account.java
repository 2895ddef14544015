package sps.core.arena;

import org.jspecify.annotations.Nullable;

/**
 * One side's matches against one opponent, in constant memory: their forfeits, and the signs, mean and spread of their
 * returns, by Welford's method. The {@link Scoreboard} keeps it, and a {@link Pairing} then shows it.
 */
final class Account {
    final String label;
    long matches;
    long won;
    long lost;
    long forfeits;
    int forfeitsInARow;

    @Nullable
    Forfeit firstForfeit;

    /** Whether the side has forfeited the rest of the pairing. */
    volatile boolean isOut;

    private double sum;
    private double mean;
    private double squaredDeviations;

    Account(String label) {
        this.label = label;
    }

    void add(long value) {
        double before = mean;
        matches++;
        won += value > 0 ? 1 : 0;
        lost += value < 0 ? 1 : 0;
        // The mean comes from the sum, which is exact for whole numbers, so that it prints as a short decimal.
        sum += (double) value;
        mean = sum / (double) matches;
        squaredDeviations += ((double) value - before) * ((double) value - mean);
    }

    Estimate meanReturn() {
        double freedom = (double) (matches - 1);
        return Estimate.of(
                mean, matches < 2 ? Double.NaN : Math.sqrt(squaredDeviations / freedom / (double) matches), freedom);
    }
}
