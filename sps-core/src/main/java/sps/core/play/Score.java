package sps.core.play;

import java.util.Comparator;

/**
 * A match's counts and points at one moment, from the player's (or first bot's) side.
 *
 * @param wins the rounds that the player won
 * @param draws the rounds that were drawn
 * @param losses the rounds that the opponent won
 * @param points the player's points, under the match's scoring policy
 * @param opponentPoints the opponent's points
 */
public record Score(long wins, long draws, long losses, long points, long opponentPoints) {
    /**
     * Makes a score, as when reading one that was stored.
     *
     * @param wins the rounds won
     * @param draws the rounds drawn
     * @param losses the rounds lost
     * @param points the player's points
     * @param opponentPoints the opponent's points
     * @throws IllegalArgumentException if a count of rounds is negative
     */
    public Score {
        if (wins < 0 || draws < 0 || losses < 0) {
            throw new IllegalArgumentException("negative count of rounds in " + wins + ", " + draws + ", " + losses);
        }
    }

    /**
     * {@return the order of standings and of the hall of fame: by winning margin, then by points} So 10-0 comes before
     * 11-9.
     */
    public static Comparator<Score> bestFirst() {
        // Comparator's own combinators are generated anew in every JVM, which slows the start of each game.
        return (one, other) -> {
            int byLead = Long.compare(other.points - other.opponentPoints, one.points - one.opponentPoints);
            return byLead != 0 ? byLead : Long.compare(other.points, one.points);
        };
    }

    /** {@return the rounds played: wins, draws and losses together} */
    public long rounds() {
        return wins + draws + losses;
    }

    /** {@return the same score as the other side sees it, with wins for losses and the points changed over} */
    public Score opposite() {
        return new Score(losses, draws, wins, opponentPoints, points);
    }

    /** Returns the points and the counts, for messages. */
    @Override
    public String toString() {
        return points + "-" + opponentPoints + " (won " + wins + ", drew " + draws + ", lost " + losses + ")";
    }
}
