package sps.core.bots.champion;

/**
 * The last 1,024 rounds as sets of bits, so that 64 are compared at a time. Bit k stands for the round of age k, and the
 * latest has age 0. The lane {@code OWN + place} holds the rounds in which the champion played that place, and so on.
 */
final class RoundBits {
    static final int WORDS = 16;
    static final int OWN = 0;
    static final int OTHER = Cycle.SIZE;
    private static final int LANES = 2 * Cycle.SIZE;

    /** By word and lane. One word more lets a lane be shifted. */
    private final long[] bits = new long[(WORDS + 1) * LANES];

    private int rounds;

    void see(int own, int other) {
        rounds = Math.min(rounds + 1, WORDS * Long.SIZE);
        for (int i = (rounds / Long.SIZE + 1) * LANES - 1; i >= LANES; i--) {
            bits[i] = bits[i] << 1 | bits[i - LANES] >>> (Long.SIZE - 1);
        }
        for (int lane = 0; lane < LANES; lane++) {
            bits[lane] <<= 1;
        }
        bits[OWN + own] |= 1;
        bits[OTHER + other] |= 1;
    }

    /** Counts the words that hold any round. */
    int words() {
        return (rounds + Long.SIZE - 1) / Long.SIZE;
    }

    long word(int word, int lane) {
        return bits[word * LANES + lane];
    }

    /** Writes two arrows of this length, which point at what each side played in the round of this age. */
    void point(int age, float length, Arrows into, int index) {
        int own = place(OWN, age);
        int other = place(OTHER, age);
        into.set(index, length * Cycle.x(own), length * Cycle.y(own));
        into.set(index + 1, length * Cycle.x(other), length * Cycle.y(other));
    }

    int place(int side, int age) {
        int word = age >> 6;
        return (int) ((word(word, side + 1) >>> age & 1) + 2 * (word(word, side + 2) >>> age & 1));
    }
}
