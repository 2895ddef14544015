package sps.core.bots.champion;

import sps.core.bots.simple.Whose;

/**
 * The last 1,024 rounds as sets of bits, so that 64 are compared at a time. Bit k stands for the round of age k, and the
 * latest has age 0. Each side has a lane for each shape, which holds the rounds in which it played that.
 */
final class RoundBits {
    static final int WORDS = 16;
    static final int ROUNDS = WORDS * Long.SIZE;

    /** The champion's lanes, and then the other side's. One word more lets a lane be shifted. */
    private final long[][] lanes;

    /** The same rounds in a ring that starts at the bit {@code now}, with both shapes of each. */
    private final long[] pairs;

    /** The bits that a shape takes in the ring. */
    private final int width;

    final int shapes;
    private int rounds;
    private int now;

    RoundBits(int shapes) {
        this.shapes = shapes;
        this.width = shapes <= 4 ? 2 : Byte.SIZE;
        this.pairs = new long[2 * WORDS * width];
        this.lanes = new long[2 * shapes][WORDS + 1];
    }

    void see(int own, int other) {
        rounds = Math.min(rounds + 1, ROUNDS);
        for (long[] lane : lanes) {
            for (int word = rounds / Long.SIZE; word > 0; word--) {
                lane[word] = lane[word] << 1 | lane[word - 1] >>> (Long.SIZE - 1);
            }
            lane[0] <<= 1;
        }
        now = (now - 2 * width) & (2 * ROUNDS * width - 1);
        pairs[now >> 6] =
                (pairs[now >> 6] & ~(((1L << (2 * width)) - 1) << now)) | ((long) ((other << width) | own) << now);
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
        int bit = (now + (2 * age + side.of(0, 1)) * width) & (2 * ROUNDS * width - 1);
        return (int) (pairs[bit >> 6] >>> bit) & ((1 << width) - 1);
    }

    /** Counts, by side and shape, those rounds of a set that are younger than an age. */
    float[][] count(long[] set, int age, float[][] into) {
        int whole = Math.min(rounds, age) / Long.SIZE;
        long part = set[whole] & ((1L << Math.min(rounds, age)) - 1);
        for (int shape = 0; shape < shapes; shape++) {
            long[] ownLane = lanes[shape];
            long[] otherLane = lanes[shapes + shape];
            int own = Long.bitCount(part & ownLane[whole]);
            int other = Long.bitCount(part & otherLane[whole]);
            for (int word = 0; word < whole; word++) {
                own += Long.bitCount(set[word] & ownLane[word]);
                other += Long.bitCount(set[word] & otherLane[word]);
            }
            into[0][shape] = own;
            into[1][shape] = other;
        }
        return into;
    }
}
