package sps.core.bots.simple;

import java.util.List;
import java.util.random.RandomGenerator;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** A rule table as the strategies see it: shapes are indexes, and outcomes are payoffs. */
public record Payoffs(Rules rules) {
    /** Counts the shapes. */
    public int size() {
        return rules.shapes().size();
    }

    /** Returns 1 for a win, 0 for a draw and -1 for a loss. */
    public int payoff(int own, int other) {
        return rules.outcome(at(own), at(other)).payoff();
    }

    /** Returns the shapes that beat this one; a table always has some. */
    public int[] counters(int shape) {
        return rules.counters(at(shape)).stream().mapToInt(Shape::index).toArray();
    }

    /** Picks at random among the shapes that beat this one. */
    public int anyCounter(int shape, RandomGenerator random) {
        List<Shape> counters = rules.counters(at(shape));
        return counters.get(random.nextInt(counters.size())).index();
    }

    private Shape at(int index) {
        return rules.shapes().get(index);
    }
}
