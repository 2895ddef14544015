package sps.core.host;

import static java.util.Objects.requireNonNull;

/**
 * How a person's finished matches against one opponent went.
 *
 * @param opponent the computer's spec, such as {@code champion}, or a person's name; {@code (forgotten)} for those who are
 * @param isPerson whether these were duels
 * @param won the matches that the person won
 * @param drawn the matches that ended level
 * @param lost the matches that the person lost
 */
public record HeadToHead(String opponent, boolean isPerson, long won, long drawn, long lost) {
    /** Refuses a null. */
    public HeadToHead {
        requireNonNull(opponent, "opponent");
    }

    /** Returns the opponent and the counts, for messages. */
    @Override
    public String toString() {
        return opponent + " " + won + "-" + drawn + "-" + lost;
    }
}
