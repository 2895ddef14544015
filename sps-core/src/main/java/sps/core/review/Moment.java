package sps.core.review;

import java.util.List;
import java.util.stream.IntStream;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * A round with what led up to it in its match: the player's last nine shapes, and the other side's last three. A table
 * has at most 101 shapes, so each takes seven bits, as its index plus one.
 */
record Moment(long owns, int others) {
    static final Moment START = new Moment(0, 0);
    static final int FURTHEST_BACK = 8;

    static final int BITS = 7;
    static final int MASK = (1 << BITS) - 1;

    Moment then(int own, int other) {
        return new Moment(owns << BITS | (own + 1), others << BITS | (other + 1));
    }

    /** The index of the player's shape so many rounds back, where 0 is this round; -1 before the match began. */
    int own(int back) {
        return (int) (owns >>> (BITS * back) & MASK) - 1;
    }

    /** The player's shapes in so many rounds before this one, in order. */
    List<Shape> before(int rounds, Rules rules) {
        return IntStream.range(0, rounds)
                .mapToObj(place -> rules.shapes().get(own(rounds - place)))
                .toList();
    }

    /** Numbers so many of each side's latest shapes, this round's included: up to 8 of the player's, or 4 of each. */
    long latest(int ofOwn, int ofOther) {
        return ((owns & ((1L << (BITS * ofOwn)) - 1)) << (BITS * ofOther)) | (others & ((1 << (BITS * ofOther)) - 1));
    }

    int other(int back) {
        return (others >>> (BITS * back) & MASK) - 1;
    }
}
