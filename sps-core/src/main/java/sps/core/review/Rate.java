package sps.core.review;

/**
 * How often something was done, of the times that it could have been.
 *
 * @param count the times it was done
 * @param outOf the times it could have been
 * @param expected the count that random play would give on average
 */
record Rate(long count, long outOf, double expected) {
    static final Rate NONE = new Rate(0, 0, 0);

    /** Below this, a factorial is multiplied out; from here, Stirling's series is good to ten digits. */
    private static final int STIRLING_FROM = 32;

    Rate plus(Rate other) {
        return new Rate(count + other.count, outOf + other.outOf, expected + other.expected);
    }

    boolean isAboveChance() {
        return count > expected;
    }

    double chance() {
        return expected / outOf;
    }

    /**
     * Tests the count against the binomial distribution, on both sides. Where the chance differs from one time to the
     * next, its mean is used, which errs towards finding nothing.
     *
     * @return the logarithm of twice the nearer tail, since a long record's tail is too small for a double
     */
    double logP() {
        if (expected <= 0 || expected >= outOf) {
            return 0;
        }
        return Math.log(2) + (isAboveChance() ? logTail(count, chance()) : logTail(outOf - count, 1 - chance()));
    }

    /** The chance of {@code least} or more, which is not below the mean, so that the terms only shrink. */
    private double logTail(long least, double chance) {
        double sum = 0;
        double term = 1;
        for (long k = least; term > Math.ulp(sum); k++) {
            sum += term;
            term *= (outOf - k) * chance / ((k + 1) * (1 - chance));
        }
        double logWays = logFactorial(outOf) - logFactorial(least) - logFactorial(outOf - least);
        return logWays + least * Math.log(chance) + (outOf - least) * Math.log1p(-chance) + Math.log(sum);
    }

    private static double logFactorial(long n) {
        if (n < STIRLING_FROM) {
            double product = 1;
            for (int factor = 2; factor <= n; factor++) {
                product *= factor;
            }
            return Math.log(product);
        }
        double x = (double) n;
        return x * Math.log(x) - x + Math.log(2 * Math.PI * x) / 2 + 1 / (12 * x) - 1 / (360 * x * x * x);
    }
}
