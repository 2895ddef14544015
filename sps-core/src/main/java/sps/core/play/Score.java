package sps.core.play;

import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A match's counts and points at one moment, from the player's (or first bot's) side. Immutable, equal by value. */
public final class Score {
    private final long wins;
    private final long draws;
    private final long losses;
    private final long points;
    private final long opponentPoints;

    private Score(long wins, long draws, long losses, long points, long opponentPoints) {
        this.wins = wins;
        this.draws = draws;
        this.losses = losses;
        this.points = points;
        this.opponentPoints = opponentPoints;
    }

    /**
     * Rebuilds a score from its parts, as when reading one that was stored.
     *
     * @param wins the rounds won
     * @param draws the rounds drawn
     * @param losses the rounds lost
     * @param points the player's points
     * @param opponentPoints the opponent's points
     * @return the score
     * @throws IllegalArgumentException if a count of rounds is negative
     */
    public static Score of(long wins, long draws, long losses, long points, long opponentPoints) {
        Score score = new Score(wins, draws, losses, points, opponentPoints);
        if (wins < 0 || draws < 0 || losses < 0) {
            throw new IllegalArgumentException("negative count of rounds in " + score);
        }
        return score;
    }

    /**
     * Returns the order of standings and of the hall of fame.
     *
     * @return the best first: by winning margin, then by points, so that 10-0 comes before 11-9
     */
    public static Comparator<Score> bestFirst() {
        // Comparator's own combinators are generated anew in every JVM, which slows the start of each game.
        return (one, other) -> {
            int byLead = Long.compare(other.points - other.opponentPoints, one.points - one.opponentPoints);
            return byLead != 0 ? byLead : Long.compare(other.points, one.points);
        };
    }

    /**
     * Counts the rounds played.
     *
     * @return wins, draws and losses together
     */
    public long rounds() {
        return wins + draws + losses;
    }

    /**
     * Counts the rounds that the player won.
     *
     * @return zero or more
     */
    public long wins() {
        return wins;
    }

    /**
     * Counts the rounds that were drawn.
     *
     * @return zero or more
     */
    public long draws() {
        return draws;
    }

    /**
     * Counts the rounds that the opponent won.
     *
     * @return zero or more
     */
    public long losses() {
        return losses;
    }

    /**
     * Returns the player's points.
     *
     * @return the total under the match's scoring policy
     */
    public long points() {
        return points;
    }

    /**
     * Returns the opponent's points.
     *
     * @return the total under the match's scoring policy
     */
    public long opponentPoints() {
        return opponentPoints;
    }

    /**
     * Returns the same score as the other side sees it.
     *
     * @return a score with wins for losses, and the points changed over
     */
    public Score opposite() {
        return new Score(losses, draws, wins, opponentPoints, points);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Score score
                && wins == score.wins
                && draws == score.draws
                && losses == score.losses
                && points == score.points
                && opponentPoints == score.opponentPoints;
    }

    @Override
    public int hashCode() {
        return Objects.hash(wins, draws, losses, points, opponentPoints);
    }

    /** Returns the points and the counts, for messages. */
    @Override
    public String toString() {
        return points + "-" + opponentPoints + " (won " + wins + ", drew " + draws + ", lost " + losses + ")";
    }
}
