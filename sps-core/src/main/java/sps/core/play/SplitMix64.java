package sps.core.play;

import sps.core.rules.Shape;

/** The generator of Steele, Lea and Flood. Written out because the JDK does not promise to keep its own. */
final class SplitMix64 implements ChoiceSource {
    private long state;

    SplitMix64(long seed) {
        state = seed;
    }

    long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Draws the index of one of so many shapes. */
    int nextIndex(int shapes) {
        long x = next();
        // multiplyHigh reads x as signed, which leaves it short by one count when the top bit is set.
        return (int) (Math.multiplyHigh(x, shapes) + ((x >> 63) & shapes));
    }

    @Override
    public Shape choose(History past) {
        Shape[] shapes = past.shapes();
        return shapes[nextIndex(shapes.length)];
    }
}
