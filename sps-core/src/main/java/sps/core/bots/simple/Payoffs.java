package sps.core.bots.simple;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** A rule table as the strategies see it: shapes are indexes, and outcomes are payoffs. */
public final class Payoffs {
    private final Rules rules;
    private final List<Shape> shapes;

    /** Takes the table that is being played. */
    public Payoffs(Rules rules) {
        this.rules = rules;
        this.shapes = rules.shapes();
    }

    /** Returns the table itself. */
    public Rules rules() {
        return rules;
    }

    /** Counts the shapes. */
    public int size() {
        return shapes.size();
    }

    /** Says whether every shape beats as many as it loses to. */
    public boolean isBalanced() {
        return rules.isBalanced();
    }

    /** Returns the shares that no shape gains against. */
    public Map<Shape, Double> bestMix() {
        return rules.bestMix();
    }

    /** Returns 1 for a win, 0 for a draw and -1 for a loss. */
    public int payoff(int own, int other) {
        return rules.outcome(shapes.get(own), shapes.get(other)).payoff();
    }

    /** Returns the shapes that beat this one; a table always has some. */
    public int[] counters(int shape) {
        return rules.counters(shapes.get(shape)).stream().mapToInt(Shape::index).toArray();
    }

    /** Picks at random among the shapes that beat this one. */
    public int anyCounter(int shape, RandomGenerator random) {
        List<Shape> counters = rules.counters(shapes.get(shape));
        return counters.get(random.nextInt(counters.size())).index();
    }
}
