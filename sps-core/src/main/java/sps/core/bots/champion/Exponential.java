package sps.core.bots.champion;

/** A fast exponential for weights, which need no precision. Unlike {@link Math#exp}, it is the same everywhere. */
final class Exponential {
    /** A float ends at e to the power of 88, and a sum of weights needs some room. */
    static final float MOST = 80;

    /** A float's exponent starts at bit 23, so adding 2^23 to its bits doubles it. */
    private static final float BITS_PER_POWER = (float) ((1 << 23) / StrictMath.log(2));

    private static final int BITS_OF_ONE = Float.floatToRawIntBits(1);

    private Exponential() {}

    /** Returns e to a power of up to {@link #MOST}, within 7% (Schraudolph, 1999). Far below zero, it gives nothing. */
    static float rough(float power) {
        return Float.intBitsToFloat(Math.max(0, BITS_OF_ONE + (int) (BITS_PER_POWER * power)));
    }
}
