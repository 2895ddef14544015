package sps.benchmarks;

import sps.core.rules.Rules;

/** Makes balanced tables of any odd size. */
public final class Rings {
    private Rings() {}

    /**
     * Makes the ring in which each shape beats the next half.
     *
     * @param stem what each shape's name begins with
     * @param size an odd number of shapes
     * @return the table
     */
    public static Rules of(String stem, int size) {
        Rules.Builder ring = Rules.builder();
        for (int winner = 0; winner < size; winner++) {
            for (int step = 1; step <= size / 2; step++) {
                ring.rule(stem + winner, "beats", stem + (winner + step) % size);
            }
        }
        return ring.build();
    }
}
