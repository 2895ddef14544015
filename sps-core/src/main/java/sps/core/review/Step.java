package sps.core.review;

import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** How a player's shape stands to their own shape of the round before. */
public enum Step {
    /** The same shape again. */
    STAY("stay"),
    /** To a shape that beats their last. */
    UP("move to what beats it"),
    /** To a shape that their last beats. */
    DOWN("move to what it beats"),
    /** To another shape that draws with their last, which only a table with ties has. */
    ACROSS("move to what ties with it");

    private final String description;

    Step(String description) {
        this.description = description;
    }

    static Step between(Rules rules, Shape last, Shape next) {
        return switch (rules.outcome(next, last)) {
            case WIN -> UP;
            case LOSS -> DOWN;
            case DRAW -> next.equals(last) ? STAY : ACROSS;
        };
    }

    /** {@return a phrase for a chart's key, such as {@code "move to what beats it"}, where "it" is the last shape} */
    public String description() {
        return description;
    }
}
