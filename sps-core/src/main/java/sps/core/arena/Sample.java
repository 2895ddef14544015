package sps.core.arena;

/** The signs, mean and spread of any number of returns, in constant memory, by Welford's method. */
final class Sample {
    private long count;
    private long positive;
    private long negative;
    private double sum;
    private double mean;
    private double squaredDeviations;

    void add(long value) {
        double before = mean;
        count++;
        positive += value > 0 ? 1 : 0;
        negative += value < 0 ? 1 : 0;
        // The mean comes from the sum, which is exact for whole numbers, so that it prints as a short decimal.
        sum += (double) value;
        mean = sum / (double) count;
        squaredDeviations += ((double) value - before) * ((double) value - mean);
    }

    long count() {
        return count;
    }

    long positive() {
        return positive;
    }

    long negative() {
        return negative;
    }

    Estimate estimate() {
        double freedom = (double) (count - 1);
        return Estimate.of(
                mean, count < 2 ? Double.NaN : Math.sqrt(squaredDeviations / freedom / (double) count), freedom);
    }
}
