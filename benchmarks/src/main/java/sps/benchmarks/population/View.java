package sps.benchmarks.population;

import java.util.List;

/** What a bot notes of a round. */
enum View {
    OWN,
    OTHER,
    BOTH,
    OUTCOME;

    int symbols(Arena table) {
        return this == OUTCOME ? 3 : this == BOTH ? table.shapes() * table.shapes() : table.shapes();
    }

    /** Draws the view in which runs are compared. */
    static View ofRuns(Dice dice) {
        return dice.chance(0.1) ? OUTCOME : dice.oneOf(List.of(OWN, OTHER, BOTH));
    }

    /** Draws the side that is predicted: mostly the other, but a bot may ask what the other expects of it. */
    static View ofSide(Dice dice) {
        return dice.chance(0.7) ? OTHER : OWN;
    }

    int of(Arena table, int own, int other) {
        return switch (this) {
            case OWN -> own;
            case OTHER -> other;
            case BOTH -> own * table.shapes() + other;
            case OUTCOME -> table.payoff(own, other) + 1;
        };
    }

    /** Draws the steps from a guess at this side's shape to the shape played: mostly those that would win. */
    int answer(Dice dice) {
        int winning = this == OTHER ? 1 : 2;
        return dice.chance(0.8) ? winning : dice.shape();
    }
}
