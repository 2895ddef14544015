package sps.core.review;

/**
 * How often something was done, of the times that it could have been.
 *
 * @param count the times it was done
 * @param outOf the times it could have been
 * @param expected the count that the best mix would give on average
 */
record Rate(long count, long outOf, double expected) {
    static final Rate NONE = new Rate(0, 0, 0);

    private static final double PLAIN_LEAN = 0.1;
    private static final double MOSTLY = 0.6;

    /** Stands for a chance of none, so that one stray shape does not outweigh every habit. */
    private static final double NEXT_TO_NONE = 0.1;

    /** From here, Stirling's series is good to ten digits. A smaller factorial is divided out of this one. */
    private static final int STIRLING_FROM = 32;

    Rate plus(Rate other) {
        return new Rate(count + other.count, outOf + other.outOf, expected + other.expected);
    }

    /** Adds one more time that it could have been done, with the best mix's chance of doing it then. */
    Rate plus(boolean done, double chance) {
        return new Rate(count + (done ? 1 : 0), outOf + 1, expected + chance);
    }

    boolean isAboveChance() {
        return count > expected;
    }

    /** Whether the best mix would do it so often in no more than a given share of all trials. */
    boolean isBeyondLuck(double falseAlarms) {
        return isAboveChance() && logP() <= Math.log(2 * falseAlarms);
    }

    double share() {
        return (double) count / outOf;
    }

    /** Whether it would pay an opponent well. A long record also shows far slighter leans. */
    boolean isPlain() {
        return Math.abs(share() - chance()) >= PLAIN_LEAN;
    }

    /** Whether the player can be said to keep doing it. */
    boolean isMostly() {
        return isAboveChance() && count > 2 && share() >= MOSTLY;
    }

    /** The logarithm of how much likelier the count is at its own share than at chance. */
    double gain() {
        double chance = expected > 0 ? chance() : Math.min(share(), NEXT_TO_NONE);
        return (count == 0 ? 0 : count * Math.log(share() / chance))
                + (count == outOf ? 0 : (outOf - count) * Math.log((1 - share()) / (1 - chance)));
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
            return count > 0 && expected <= 0 ? Double.NEGATIVE_INFINITY : 0;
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
        double x = (double) n;
        return n < STIRLING_FROM
                ? logFactorial(n + 1) - Math.log(x + 1)
                : x * Math.log(x) - x + Math.log(2 * Math.PI * x) / 2 + 1 / (12 * x) - 1 / (360 * x * x * x);
    }
}
