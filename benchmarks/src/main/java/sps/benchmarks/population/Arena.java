package sps.benchmarks.population;

import sps.core.rules.Rules;

/** A rule table, as a {@link Bot} sees it. */
record Arena(Rules rules) {
    int shapes() {
        return rules.shapes().size();
    }

    /** Returns the shape so many steps on, where one step leads to the first shape that beats this one. */
    int turn(int shape, int steps) {
        return steps == 0
                ? shape
                : turn(rules.counters(rules.shapes().get(shape)).get(0).index(), steps - 1);
    }

    /** Returns 1 for a win, 0 for a draw and -1 for a loss. */
    int payoff(int own, int other) {
        return rules.outcome(rules.shapes().get(own), rules.shapes().get(other)).payoff();
    }
}
