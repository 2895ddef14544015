package sps.core.play;

import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Sha256;
import sps.core.rules.Shape;

/**
 * A round in which the opponent has chosen and the player has not. Nothing here gives the choice away. For the match's
 * thread only.
 */
public final class Turn {
    private static final int NONCE_BYTES = 16;

    final Shape choice;
    private final Match match;
    private final long number;
    private @Nullable String nonce;
    private boolean played;

    Turn(Match match, long number, Shape choice, @Nullable String nonce) {
        this.match = match;
        this.number = number;
        this.choice = choice;
        this.nonce = nonce;
    }

    /**
     * Checks that the opponent showed what it had sealed. This needs no match, so the player's side can run it.
     *
     * @param commitment what {@link #commitment()} gave before the player chose, in either case
     * @param reveal what {@link Round#reveal()} gave afterwards
     * @param round the number of that round
     * @param shown the opponent's shape in it
     * @return true if the reveal names this round and this shape, and its SHA-256 is the commitment
     */
    public static boolean verify(String commitment, String reveal, long round, Shape shown) {
        requireNonNull(commitment, "commitment");
        return reveal.startsWith(reveal(round, shown, "")) && Sha256.hex(reveal).equalsIgnoreCase(commitment);
    }

    private static String reveal(long round, Shape choice, String nonce) {
        return round + ":" + choice.id() + ":" + nonce;
    }

    /** {@return which round of the match this turn will be, from 1} */
    public long number() {
        return number;
    }

    /**
     * Shows the player's shape and scores the round.
     *
     * @param player the player's shape
     * @return the round, with both shapes
     * @throws IllegalStateException if this turn has been played, or the match is over
     * @throws IllegalArgumentException if the shape is from another table; the turn can still be played
     */
    public Round play(Shape player) {
        if (played) {
            throw new IllegalStateException("the turn for round " + number + " has already been played");
        }
        Round round = match.settle(player, choice, nonce == null ? null : reveal(number, choice, nonce));
        played = true;
        return round;
    }

    /**
     * Seals the opponent's choice, so that the player can check afterwards that it did not change. A turn that is
     * never asked pays nothing for this.
     *
     * @return the SHA-256, in hex, of the text that {@link Round#reveal()} will give; the same on every call
     * @throws IllegalStateException if first called after {@link #play}, when it could prove nothing
     */
    public String commitment() {
        if (nonce == null) {
            if (played) {
                throw new IllegalStateException("round " + number + " was played without a commitment");
            }
            byte[] bytes = new byte[NONCE_BYTES];
            Entropy.SECURE.nextBytes(bytes);
            nonce = HexFormat.of().formatHex(bytes);
        }
        return Sha256.hex(reveal(number, choice, nonce));
    }

    @Nullable
    String nonce() {
        return nonce;
    }

    /** Returns the round's number, for messages. It never gives the choice away. */
    @Override
    public String toString() {
        return "Turn[round " + number + (played ? ", played]" : "]");
    }
}
