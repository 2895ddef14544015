package sps.core.arena;

import java.util.Optional;

/** How one entrant did against one other. A match's <em>return</em> is its wins minus its losses. Immutable. */
public final class Pairing {
    private final Account own;
    private final Account other;
    private final Estimate meanReturn;

    /** Takes both sides' accounts, once nothing more will be added to them. */
    Pairing(Account own, Account other) {
        this.own = own;
        this.other = other;
        this.meanReturn = isPlayedOut() ? own.meanReturn() : own.meanReturn().withoutInterval();
    }

    /** {@return the label of the side whose result this is} */
    public String player() {
        return own.label;
    }

    /** {@return the other side's label} */
    public String opponent() {
        return other.label;
    }

    /** {@return how many matches were scored, forfeited ones included; at least 1} */
    public long matches() {
        return own.matches;
    }

    /** {@return the matches in which the player won more rounds than it lost, or only the opponent forfeited} */
    public long won() {
        return own.won;
    }

    /** {@return the matches that ended level} */
    public long drawn() {
        return matches() - won() - lost();
    }

    /** {@return the matches in which the player lost more rounds than it won, or that it forfeited} */
    public long lost() {
        return own.lost;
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
        return own.forfeits;
    }

    /** {@return the player's first forfeit against this opponent, if any} */
    public Optional<Forfeit> firstForfeit() {
        return Optional.ofNullable(own.firstForfeit);
    }

    /** Says whether neither side forfeited a match. */
    boolean isPlayedOut() {
        return own.forfeits == 0 && other.forfeits == 0;
    }

    /** Returns a summary, for messages, with any forfeits and the cause of the first. */
    @Override
    public String toString() {
        return player() + " against " + opponent() + ": " + meanReturn + ", won " + won() + ", drawn " + drawn()
                + ", lost " + lost()
                + firstForfeit().map(first -> first.asFirstOf(forfeits())).orElse("");
    }
}
