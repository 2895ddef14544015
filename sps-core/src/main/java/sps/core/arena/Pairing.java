package sps.core.arena;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one entrant did against one other. A match's <em>return</em> is its wins minus its losses. Immutable. */
public final class Pairing {
    private final String player;
    private final String opponent;
    private final long matches;
    private final long won;
    private final long lost;
    private final Estimate meanReturn;
    private final boolean playedOut;
    private final long forfeits;
    private final @Nullable Forfeit firstForfeit;

    Pairing(
            String player,
            String opponent,
            Sample returns,
            long forfeits,
            @Nullable Forfeit firstForfeit,
            boolean playedOut) {
        this.player = player;
        this.opponent = opponent;
        this.matches = returns.count();
        this.won = returns.positive();
        this.lost = returns.negative();
        this.meanReturn = playedOut ? returns.estimate() : returns.estimate().withoutInterval();
        this.playedOut = playedOut;
        this.forfeits = forfeits;
        this.firstForfeit = firstForfeit;
    }

    /**
     * Names the side whose result this is.
     *
     * @return its label
     */
    public String player() {
        return player;
    }

    /**
     * Names the other side.
     *
     * @return its label
     */
    public String opponent() {
        return opponent;
    }

    /**
     * Counts the matches scored.
     *
     * @return 1 or more, forfeited ones included
     */
    public long matches() {
        return matches;
    }

    /**
     * Counts the matches in which the player won more rounds than it lost.
     *
     * @return 0 or more, those that only the opponent forfeited included
     */
    public long won() {
        return won;
    }

    /**
     * Counts the matches that ended level.
     *
     * @return 0 or more
     */
    public long drawn() {
        return matches - won - lost;
    }

    /**
     * Counts the matches in which the player lost more rounds than it won.
     *
     * @return 0 or more, those that it forfeited included
     */
    public long lost() {
        return lost;
    }

    /**
     * Returns the player's mean return.
     *
     * @return the other direction's, negated, unless both sides forfeited the same match
     */
    public Estimate meanReturn() {
        return meanReturn;
    }

    /**
     * Counts the matches that the player forfeited.
     *
     * @return 0 or more, unplayed ones included
     */
    public long forfeits() {
        return forfeits;
    }

    /**
     * Says why the player first forfeited.
     *
     * @return its first forfeit against this opponent, if any
     */
    public Optional<Forfeit> firstForfeit() {
        return Optional.ofNullable(firstForfeit);
    }

    /** Says whether neither side forfeited a match. */
    boolean isPlayedOut() {
        return playedOut;
    }

    /** Returns a summary, for messages, with any forfeits and the cause of the first. */
    @Override
    public String toString() {
        return player + " against " + opponent + ": " + meanReturn + ", won " + won + ", drawn " + drawn() + ", lost "
                + lost + (firstForfeit == null ? "" : firstForfeit.asFirstOf(forfeits));
    }
}
