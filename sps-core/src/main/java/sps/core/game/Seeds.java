package sps.core.game;

import java.math.BigInteger;
import sps.core.internal.Padding;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;

/** The two generators behind a seeded uniform opponent, and the seeds that each takes. */
enum Seeds {
    SPLIT_MIX(Long.SIZE),
    GLIBC(Integer.SIZE);

    private final int bits;

    Seeds(int bits) {
        this.bits = bits;
    }

    long parse(String text) {
        String digits = Padding.trim(text);
        try {
            return requireInRange(new BigInteger(digits));
        } catch (NumberFormatException notWhole) {
            throw refusal(digits);
        }
    }

    long fresh() {
        // One bit short, so that the seed shown to a player has no minus sign.
        return ChoiceSource.freshSeed() >>> (Long.SIZE - bits + 1);
    }

    ChoiceSource source(long seed) {
        return this == GLIBC
                ? ChoiceSource.glibcRand((int) requireInRange(BigInteger.valueOf(seed)))
                : ChoiceSource.seeded(seed);
    }

    private long requireInRange(BigInteger seed) {
        if (seed.compareTo(lowest()) < 0 || seed.compareTo(highest()) > 0) {
            throw refusal(seed.toString());
        }
        return seed.longValue();
    }

    private InvalidInputException refusal(String typed) {
        return new InvalidInputException(
                "A seed is a whole number from " + lowest() + " to " + highest() + ", and '" + typed + "' is not.");
    }

    private BigInteger lowest() {
        return BigInteger.TWO.pow(bits - 1).negate();
    }

    private BigInteger highest() {
        return BigInteger.TWO.pow(bits).subtract(BigInteger.ONE);
    }
}
