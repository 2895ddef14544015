package sps.core.arena;

import static java.util.Objects.requireNonNull;

/**
 * A match that a side lost by failing to play it.
 *
 * @param player the label of the side that forfeited
 * @param opponent the other side's label
 * @param match the match's number in the whole tournament, from 1
 * @param round the round for which the side gave no shape, from 1
 * @param cause what the entrant threw, or what refused its choice
 * @param unplayed how many later matches this costs: the rest of the pairing if it was the third in a row, or else 0
 */
public record Forfeit(String player, String opponent, long match, long round, Throwable cause, long unplayed) {
    /**
     * Checks the parts.
     *
     * @param player a label
     * @param opponent a label
     * @param match from 1
     * @param round from 1
     * @param cause what went wrong
     * @param unplayed from 0
     * @throws IllegalArgumentException if a number is out of its range
     */
    public Forfeit {
        requireNonNull(player, "player");
        requireNonNull(opponent, "opponent");
        requireNonNull(cause, "cause");
        if (match < 1 || round < 1 || unplayed < 0) {
            throw new IllegalArgumentException(
                    "no forfeit is in round " + round + " of match " + match + " with " + unplayed + " unplayed");
        }
    }

    /** Ends the summary of a pairing or a placing. */
    String asFirstOf(long forfeits) {
        return "; " + (forfeits == 1 ? "1 forfeit," : forfeits + " forfeits, the first") + " in round " + round()
                + " of match " + match + ": " + cause();
    }

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return player + " forfeited match " + match + " against " + opponent + " in round " + round() + ": " + cause();
    }
}
