package sps.core.arena;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import sps.core.internal.StudentT;

/**
 * A figure measured over matches, with its 95% confidence interval from Student's t distribution. One match says
 * nothing of the spread, so a figure that rests on a pair that met only once has no error and no interval.
 *
 * <p>Nor has a figure an interval if it includes a forfeit. That is a rare and extreme return, to which the t
 * distribution does not apply: for a bot that forfeits 1 match in 100, the interval would hold in 64% of runs.
 *
 * <p>Immutable.
 */
public final class Estimate {

    private final double value;
    private final double standardError;
    private final double freedom;
    private final double low;
    private final double high;

    private Estimate(double value, double standardError, double freedom, double low, double high) {
        this.value = value;
        this.standardError = standardError;
        this.freedom = freedom;
        this.low = low;
        this.high = high;
    }

    static Estimate of(double value, double standardError, double freedom) {
        double reach = reach(standardError, freedom, StudentT.MISS);
        return new Estimate(value, standardError, freedom, value - reach, value + reach);
    }

    private static double reach(double standardError, double freedom, double miss) {
        return standardError > 0 ? standardError * StudentT.criticalValue(freedom, miss) : standardError;
    }

    /** Keeps the figure and its standard error, for returns to which the t distribution does not apply. */
    Estimate withoutInterval() {
        return new Estimate(value, standardError, freedom, Double.NaN, Double.NaN);
    }

    /** Averages independent means. */
    static Estimate meanOf(List<Estimate> parts) {
        return sumOf(parts, parts.size());
    }

    /** Subtracts an independent mean. */
    Estimate minus(Estimate other) {
        Estimate negated = new Estimate(0 - other.value, other.standardError, other.freedom, -other.high, -other.low);
        return sumOf(List.of(this, negated), 1);
    }

    /** The degrees of freedom are Welch and Satterthwaite's. */
    private static Estimate sumOf(List<Estimate> parts, int divisor) {
        double sum = 0;
        double variance = 0;
        double unsteadiness = 0;
        for (Estimate part : parts) {
            double own = part.standardError * part.standardError;
            sum += part.value;
            variance += own;
            // A part that never varies adds nothing, and its own freedom may be 0/0.
            unsteadiness += own == 0 ? 0 : own * own / part.freedom;
        }
        Estimate whole = of(sum / divisor, Math.sqrt(variance) / divisor, variance * variance / unsteadiness);
        return whole.restingOn(parts);
    }

    private Estimate restingOn(List<Estimate> parts) {
        return parts.stream().allMatch(Estimate::hasInterval) ? this : withoutInterval();
    }

    /**
     * Any one part can be low by luck, which the lower bound allows for by sharing its chance of a miss among all that vary
     * (Bonferroni). The upper bound needs only to hold for the part that is truly lowest.
     */
    static Estimate negatedLowestOf(List<Estimate> parts) {
        Estimate lowest =
                parts.stream().min(Comparator.comparingDouble(Estimate::value)).orElseThrow();
        long varying = parts.stream().filter(part -> part.standardError > 0).count();
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Estimate part : parts) {
            // Subtracted from 0, since negating 0 gives -0.
            low = Math.max(
                    low, 0 - part.value - reach(part.standardError, part.freedom, StudentT.MISS / (double) varying));
            high = Math.max(high, 0 - part.low);
        }
        double error = Double.isNaN(low) ? Double.NaN : lowest.standardError;
        return new Estimate(0 - lowest.value, error, lowest.freedom, low, high).restingOn(parts);
    }

    /** {@return what was measured, in rounds a match} */
    public double value() {
        return value;
    }

    /** {@return whether there is a 95% interval} There is none for a pair that met only once, or after a forfeit. */
    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** {@return the standard error; NaN if the figure rests on a pair that met only once} */
    public double standardError() {
        return standardError;
    }

    /** {@return the lower end of the 95% interval; NaN unless {@link #hasInterval()}} */
    public double low() {
        return low;
    }

    /** {@return the upper end of the 95% interval; NaN unless {@link #hasInterval()}} */
    public double high() {
        return high;
    }

    /** Returns the figure and its interval, for messages. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f", value)
                + (hasInterval() ? String.format(Locale.ROOT, " (%.2f to %.2f)", low, high) : "");
    }
}
