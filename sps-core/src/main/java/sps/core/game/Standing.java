package sps.core.game;

import java.util.Optional;
import java.util.OptionalInt;
import sps.core.game.ranking.Standings;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/** One row of a contest's table, as it stood when the table was asked for. Immutable. */
public final class Standing {
    private static final int UNRANKED = 0;

    static {
        Standings.grant(Standing::new);
    }

    private final Standings.Played match;
    private final int rank;
    private final boolean worst;

    private Standing(Standings.Played match, int rank, boolean worst) {
        this.match = match;
        this.rank = rank;
        this.worst = worst;
    }

    /**
     * Returns who played.
     *
     * @return the player's name, never blank
     */
    public String name() {
        return match.name();
    }

    /**
     * Returns the score of their match.
     *
     * @return the score, from the player's side
     */
    public Score score() {
        return match.score();
    }

    /**
     * Says who won their match.
     *
     * @return the player's result; empty if the match is unfinished
     */
    public Optional<Outcome> result() {
        return match.result();
    }

    /**
     * Returns their place, which level players share, as in 1, 2, 2, 4.
     *
     * @return the place, from 1; empty if the match is unfinished
     */
    public OptionalInt rank() {
        return rank == UNRANKED ? OptionalInt.empty() : OptionalInt.of(rank);
    }

    /**
     * Says whether nobody did better.
     *
     * @return true for the top row and every row level with it
     */
    public boolean isBest() {
        return rank == 1;
    }

    /**
     * Says whether nobody did worse.
     *
     * @return true for the last ranked row and every row level with it; a lone player is both best and worst
     */
    public boolean isWorst() {
        return worst;
    }

    /** Returns the name and the score, for messages. */
    @Override
    public String toString() {
        return name() + " " + score();
    }
}
