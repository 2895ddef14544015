package sps.benchmarks.population;

import java.util.List;
import java.util.SplittableRandom;

/** Draws an opponent's parameters, and its random choices, for one table. */
final class Dice {
    final Arena table;
    private final SplittableRandom random;

    Dice(Arena table, long seed) {
        this.table = table;
        this.random = new SplittableRandom(seed);
    }

    long seed() {
        return random.nextLong();
    }

    int shape() {
        return random.nextInt(table.shapes());
    }

    boolean chance(double share) {
        return random.nextDouble() < share;
    }

    /** Both ends are included. */
    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** Each doubling is equally likely, as suits a memory or a rate. */
    double scale(double least, double most) {
        return least * StrictMath.pow(most / least, random.nextDouble());
    }

    <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** Picks an index in proportion to its weight. */
    int weighted(double[] weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double left = random.nextDouble() * total;
        int index = 0;
        while (index < weights.length - 1 && left >= weights[index]) {
            left -= weights[index++];
        }
        return index;
    }

    /** Returns the index of the greatest value; of several, the first or else any. */
    int greatest(double[] values, boolean firstOfEquals) {
        int best = 0;
        int level = 1;
        for (int each = 1; each < values.length; each++) {
            if (values[each] > values[best]) {
                best = each;
                level = 1;
            } else if (values[each] == values[best] && !firstOfEquals && random.nextInt(++level) == 0) {
                best = each;
            }
        }
        return best;
    }
}
