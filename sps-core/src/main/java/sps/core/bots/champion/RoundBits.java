package sps.core.bots.champion;

import java.util.Arrays;
import sps.core.bots.simple.Whose;

/**
 * The last 1,024 rounds as sets of bits, so that 64 are compared at a time. Bit k stands for the round of age k, and the
 * latest has age 0. Each side has a lane for each shape, which holds the rounds in which it played that.
 */
final class RoundBits {
    static final int WORDS = 16;
    static final int ROUNDS = WORDS * Long.SIZE;

    /** With more shapes than this, it is quicker to count round by round than lane by lane. */
    private static final int MOST_LANES = 25;

    /** The champion's lanes, and then the other side's. One word more lets a lane be shifted. */
    private final long[][] lanes;

    /** The same rounds in a ring for each side, by their number. */
    private final byte[][] ring = new byte[2][ROUNDS];

    /** By side and shape, over all these rounds. */
    final float[][] totals;

    final int shapes;
    long played;
    private int rounds;

    RoundBits(int shapes) {
        this.shapes = shapes;
        this.totals = new float[2][shapes];
        this.lanes = new long[2 * shapes][WORDS + 1];
    }

    void see(int own, int other) {
        totals[0][shape(Whose.OWN, ROUNDS - 1)] -= rounds == ROUNDS ? 1 : 0;
        totals[1][shape(Whose.OTHER, ROUNDS - 1)] -= rounds == ROUNDS ? 1 : 0;
        totals[0][own]++;
        totals[1][other]++;
        rounds = (int) Math.min(++played, ROUNDS);
        for (long[] lane : lanes) {
            for (int word = rounds / Long.SIZE; word > 0; word--) {
                lane[word] = lane[word] << 1 | lane[word - 1] >>> (Long.SIZE - 1);
            }
            lane[0] <<= 1;
        }
        ring[0][(int) played & (ROUNDS - 1)] = (byte) own;
        ring[1][(int) played & (ROUNDS - 1)] = (byte) other;
        lane(Whose.OWN, own)[0] |= 1;
        lane(Whose.OTHER, other)[0] |= 1;
    }

    /** Counts the words that hold any round. */
    int words() {
        return (rounds + Long.SIZE - 1) / Long.SIZE;
    }

    long[] lane(Whose side, int shape) {
        return lanes[side.of(0, shapes) + shape];
    }

    int shape(Whose side, int age) {
        return ring[side.of(0, 1)][((int) played - age) & (ROUNDS - 1)];
    }

    /** Counts a side's shapes in those rounds of a set that are younger than an age. */
    float[] count(Whose side, long[] set, int age, float[] into) {
        int whole = Math.min(rounds, age) / Long.SIZE;
        long part = set[whole] & ((1L << Math.min(rounds, age)) - 1);
        if (shapes > MOST_LANES) {
            Arrays.fill(into, 0);
            for (int word = 0; word <= whole; word++) {
                for (long left = word < whole ? set[word] : part; left != 0; left &= left - 1) {
                    into[shape(side, word * Long.SIZE + Long.numberOfTrailingZeros(left))]++;
                }
            }
            return into;
        }
        for (int shape = 0; shape < shapes; shape++) {
            long[] lane = lane(side, shape);
            int count = Long.bitCount(part & lane[whole]);
            for (int word = 0; word < whole; word++) {
                count += Long.bitCount(set[word] & lane[word]);
            }
            into[shape] = count;
        }
        return into;
    }
}
