package sps.core.arena;

/** A match that a side lost by failing to play it. Immutable, apart from its cause. */
public final class Forfeit {
    private final String player;
    private final String opponent;
    private final long match;
    private final Note.Fault fault;
    private final long unplayed;

    Forfeit(String player, String opponent, long match, Note.Fault fault, long unplayed) {
        this.player = player;
        this.opponent = opponent;
        this.match = match;
        this.fault = fault;
        this.unplayed = unplayed;
    }

    /**
     * Names the side that forfeited.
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
     * Says which match was forfeited.
     *
     * @return the match's number in the whole tournament, from 1
     */
    public long match() {
        return match;
    }

    /**
     * Says when the side failed.
     *
     * @return the round for which it gave no shape, from 1
     */
    public long round() {
        return fault.round();
    }

    /**
     * Says what went wrong.
     *
     * @return what the entrant threw, or what refused its choice
     */
    public Throwable cause() {
        return fault.cause();
    }

    /**
     * Counts the later matches that this forfeit costs.
     *
     * @return the rest of the pairing if this was the third in a row, and otherwise 0
     */
    public long unplayed() {
        return unplayed;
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
