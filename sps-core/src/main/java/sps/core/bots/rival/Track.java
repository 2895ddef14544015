package sps.core.bots.rival;

import sps.core.bots.simple.Payoffs;

/** The latest clues of each kind. They run on from one match into the next, as people's habits do. */
@SuppressWarnings("EnumOrdinal") // No ordinal leaves this class.
final class Track {
    /** Enough for three outcomes of each of 101 steps. A long holds seven such clues. */
    private static final int BITS = 9;

    private final Payoffs table;
    private final long[] clues = new long[Clue.values().length];
    private int rounds;
    private int lastShape;

    Track(Payoffs table) {
        this.table = table;
    }

    void see(int person, int opponent) {
        int step = Math.floorMod(person - lastShape, table.size());
        int outcome = table.payoff(person, opponent) + 1;
        push(Clue.SHAPE, person);
        push(Clue.OUTCOME, outcome);
        push(Clue.ANSWER, opponent);
        if (rounds > 0) {
            push(Clue.STEP, step);
            push(Clue.STEP_AND_OUTCOME, 3 * step + outcome);
        }
        lastShape = person;
        rounds++;
    }

    /** Stores one more than the clue, so that 0 stands for a round before the first. */
    private void push(Clue clue, int value) {
        clues[clue.ordinal()] = (clues[clue.ordinal()] << BITS) | (value + 1);
    }

    /** Names the last few clues of a kind. */
    long run(Clue clue, int depth) {
        return clues[clue.ordinal()] & ((1L << (BITS * depth)) - 1);
    }

    /** Returns the clue of so many rounds before the last, or -1 if there is none. */
    int before(Clue clue, int age) {
        return (int) (run(clue, age + 1) >>> (BITS * age)) - 1;
    }

    int rounds() {
        return rounds;
    }

    int lastShape() {
        return lastShape;
    }
}
