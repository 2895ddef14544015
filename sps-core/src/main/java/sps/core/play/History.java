package sps.core.play;

import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * A live, read-only view of a match from one seat. It changes only after both sides have chosen, and holds just the
 * last round: a strategy that wants more keeps its own notes. For the match's thread only.
 */
public final class History {
    private final Tally tally;
    private final boolean first;

    History(Tally tally, boolean first) {
        this.tally = tally;
        this.first = first;
    }

    /** {@return the table being played, which is the same throughout the match} */
    public Rules rules() {
        return tally.rules;
    }

    /** {@return how many rounds have been played, which is 0 at the start of a match} */
    public long rounds() {
        return tally.rounds;
    }

    /** {@return this seat's points, under the match's scoring policy} */
    public long points() {
        return tally.points(first);
    }

    /** {@return the other seat's points} */
    public long opponentPoints() {
        return tally.points(!first);
    }

    /**
     * {@return what this seat showed in the last round}
     *
     * @throws IllegalStateException before the first round
     */
    public Shape lastOwn() {
        return last(first);
    }

    /**
     * {@return what the other seat showed in the last round}
     *
     * @throws IllegalStateException before the first round
     */
    public Shape lastOpponent() {
        return last(!first);
    }

    private Shape last(boolean ofFirst) {
        if (tally.rounds == 0) {
            throw new IllegalStateException("no round has been played yet; check rounds() first");
        }
        return tally.shapes[ofFirst ? tally.lastFirst : tally.lastSecond];
    }

    /** For the built-in sources, which must not change it. */
    Shape[] shapes() {
        return tally.shapes;
    }
}
