package sps.core.play;

import java.util.Arrays;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** A transcript that is still growing. A table has at most 101 shapes, so an index fits a byte. */
final class Recording {
    private final Rules rules;
    private byte[] pairs;
    private int rounds;

    Recording(Rules rules, int expectedRounds) {
        this.rules = rules;
        this.pairs = new byte[2 * expectedRounds];
    }

    /** Takes shapes that are known to be of this table. */
    void add(Shape player, Shape opponent) {
        if (2 * rounds == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * (rounds + rounds / 2 + 16));
        }
        pairs[2 * rounds] = (byte) player.index();
        pairs[2 * rounds + 1] = (byte) opponent.index();
        rounds++;
    }

    /** Shares the array, since what has been written never changes. */
    Transcript transcript() {
        return new Transcript(rules, pairs, rounds, 0);
    }
}
