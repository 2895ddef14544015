package sps.benchmarks.population;

import java.util.List;
import java.util.stream.Stream;

/** Follows the first of a few counters that is sure enough, and plays at random if none is. */
final class Cascade implements Bot {
    private final Dice dice;
    private final List<Counter> counters;
    private final double threshold;

    Cascade(Dice dice) {
        this.dice = dice;
        counters = Stream.generate(() -> new Counter(dice, dice.between(0, 4)))
                .limit(dice.between(2, 5))
                .toList();
        threshold = dice.scale(0.38, 0.6);
    }

    @Override
    public int choose() {
        for (Counter counter : counters) {
            if (counter.confidence() > threshold) {
                return counter.choose();
            }
        }
        return dice.shape();
    }

    @Override
    public void see(int own, int other) {
        counters.forEach(counter -> counter.see(own, other));
    }
}
