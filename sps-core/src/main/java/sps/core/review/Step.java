package sps.core.review;

import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** How a player's shape stands to an earlier one: unless a {@link Habit} says otherwise, their own of the round before. */
public enum Step {
    /** The same shape again. */
    STAY("the same shape again"),
    /** To a shape that beats their last. */
    UP("what beats the last shape"),
    /** To a shape that their last beats. */
    DOWN("what loses to the last shape"),
    /** To another shape that draws with their last, which only a table with ties has. */
    ACROSS("what ties with the last shape");

    /** Looked up, because a processor cannot predict a branch on who won. */
    private static final Step[] BY_PAYOFF = {DOWN, ACROSS, UP};

    private final String description;

    Step(String description) {
        this.description = description;
    }

    /** Takes the shapes' indexes. */
    static Step between(Rules rules, int last, int next) {
        return between(rules, rules.shapes().get(last), rules.shapes().get(next));
    }

    static Step between(Rules rules, Shape last, Shape next) {
        return next.index() == last.index()
                ? STAY
                : BY_PAYOFF[rules.outcome(next, last).payoff() + 1];
    }

    /** {@return a phrase for a chart's key, such as {@code "what beats the last shape"}} */
    public String description() {
        return description;
    }
}
