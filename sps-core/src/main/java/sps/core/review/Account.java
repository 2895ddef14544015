package sps.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import sps.core.rules.Rules;

/**
 * What the habits named so far account for: in each sampled round, a weight for each shape. It starts as the best mix.
 * A pattern that is no commoner than this makes it only echoes those habits.
 */
final class Account {
    /** Lets a shape that is never worth playing be weighted up. */
    private static final double LEAST_WEIGHT = 1e-3;

    private static final int FITTING_STEPS = 4;

    private final Rules rules;
    private final List<Moment> rounds;
    private final List<double[]> weights = new ArrayList<>();

    Account(TableCounts counts) {
        rules = counts.rules;
        rounds = counts.sample;
        double[] mix = rules.bestMix().values().stream()
                .mapToDouble(share -> Math.max(share, LEAST_WEIGHT))
                .toArray();
        rounds.forEach(round -> weights.add(mix.clone()));
    }

    /** Counts a pattern in the sample, beside what is accounted for. */
    Rate rate(Pattern pattern) {
        return scaled(pattern, 1);
    }

    /** Weights the shapes that a habit expects, until it is about as common as it was in the rounds. */
    void add(Pattern habit) {
        Rate rate = rate(habit);
        for (int step = 0; step < FITTING_STEPS; step++) {
            rate = scaled(habit, odds((double) rate.count(), rate.outOf()) / odds(rate.expected(), rate.outOf()));
        }
    }

    private static double odds(double count, long outOf) {
        return (count + 0.1) / (outOf - count + 0.1);
    }

    private Rate scaled(Pattern pattern, double factor) {
        Rate rate = Rate.NONE;
        for (int each = 0; each < rounds.size(); each++) {
            IntPredicate expected = pattern.expects(rules, rounds.get(each));
            if (expected != null) {
                double[] weight = weights.get(each);
                double fitting = 0;
                double all = 0;
                for (int shape = 0; shape < weight.length; shape++) {
                    if (expected.test(shape)) {
                        weight[shape] *= factor;
                        fitting += weight[shape];
                    }
                    all += weight[shape];
                }
                rate = rate.plus(expected.test(rounds.get(each).own(0)), fitting / all);
            }
        }
        return rate;
    }
}
