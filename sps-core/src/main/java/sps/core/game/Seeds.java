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
        BigInteger lowest = BigInteger.TWO.pow(bits - 1).negate();
        BigInteger highest = BigInteger.TWO.pow(bits).subtract(BigInteger.ONE);
        try {
            BigInteger seed = new BigInteger(digits);
            if (seed.compareTo(lowest) >= 0 && seed.compareTo(highest) <= 0) {
                return seed.longValue();
            }
        } catch (NumberFormatException notWhole) {
            // It is refused in the same words as a number that is out of range.
        }
        throw new InvalidInputException(
                "A seed is a whole number from " + lowest + " to " + highest + ", and '" + digits + "' is not.");
    }

    long fresh() {
        // One bit short, so that the seed shown to a player has no minus sign.
        return ChoiceSource.freshSeed() >>> (Long.SIZE - bits + 1);
    }

    ChoiceSource source(long seed) {
        return this == GLIBC ? ChoiceSource.glibcRand((int) parse(Long.toString(seed))) : ChoiceSource.seeded(seed);
    }
}
