package sps.core.internal;

/** Student's t distribution, in {@link StrictMath} so that every machine prints the same digits. */
public final class StudentT {
    /** The chance that a 95% interval misses. */
    public static final double MISS = 0.05;

    /** A bot whose matches turn on one coin shows no spread, and so differs from itself, in 1 of 8 runs of two. */
    public static final int FEWEST_TO_JUDGE = 3;

    private static final int HALVINGS = 45;

    /** From here on, the series for a ratio of gamma functions is good to twelve digits. */
    private static final double SERIES_FROM = 20;

    private StudentT() {}

    /**
     * Returns the t beyond which, on both sides together, lies the probability {@code miss}.
     *
     * @param freedom above 0, and not always whole
     */
    public static double criticalValue(double freedom, double miss) {
        double low = 0;
        double high = 1;
        while (beyond(high, freedom) > miss) {
            low = high;
            high *= 2;
        }
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (low + high) / 2;
            if (beyond(middle, freedom) > miss) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    /** An incomplete beta function, summed from whichever end converges faster. */
    private static double beyond(double t, double freedom) {
        double half = freedom / 2;
        double x = t * t / (freedom + t * t);
        double scale = Math.sqrt(x / Math.PI) * StrictMath.exp(half * StrictMath.log1p(-x)) * gammaRatio(half);
        return x < 0.5 ? 1 - scale * series(x, 0.5, half) : scale * series(1 - x, half, 0.5);
    }

    private static double series(double x, double a, double b) {
        double sum = 0;
        double term = 1 / a;
        for (int n = 0; term > Math.ulp(sum); n++) {
            sum += term;
            term *= x * (a + b + n) / (a + 1 + n);
        }
        return sum;
    }

    /** Returns gamma(a + 1/2) / gamma(a). */
    private static double gammaRatio(double a) {
        return a < SERIES_FROM
                ? gammaRatio(a + 1) * a / (a + 0.5)
                : Math.sqrt(a) * StrictMath.exp(-1 / (8 * a) + 1 / (192 * a * a * a) - 1 / (640 * a * a * a * a * a));
    }
}
