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

    /** {@return the label of the side whose result this is} */
    public String player() {
        return player;
    }

    /** {@return the other side's label} */
    public String opponent() {
        return opponent;
    }

    /** {@return how many matches were scored, forfeited ones included; at least 1} */
    public long matches() {
        return matches;
    }

    /** {@return the matches in which the player won more rounds than it lost, or only the opponent forfeited} */
    public long won() {
        return won;
    }

    /** {@return the matches that ended level} */
    public long drawn() {
        return matches - won - lost;
    }

    /** {@return the matches in which the player lost more rounds than it won, or that it forfeited} */
    public long lost() {
        return lost;
    }

    /**
     * {@return the player's mean return} It is the other direction's, negated, unless both sides forfeited the same
     * match.
     */
    public Estimate meanReturn() {
        return meanReturn;
    }

    /** {@return the matches that the player forfeited, unplayed ones included} */
    public long forfeits() {
        return forfeits;
    }

    /** {@return the player's first forfeit against this opponent, if any} */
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
