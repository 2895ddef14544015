package sps.core.game;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalInt;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/**
 * One row of an evening's table: a player's match, or among people who play each other, all of one person's.
 *
 * @param name who played, never blank
 * @param rank their place from 1, which level rows share, as in 1, 2, 2, 4; empty if they have none, as before a first result
 * @param score that of the match, or the sum of a person's finished ones
 * @param won the matches that they won
 * @param drawn the matches that ended level
 * @param lost the matches that they lost
 * @param unfinished the matches that are running, or were left
 * @param isWorst whether the row has a rank and nobody did worse; a lone player is both best and worst
 */
public record Standing(
        String name, OptionalInt rank, Score score, long won, long drawn, long lost, long unfinished, boolean isWorst) {
    /**
     * Refuses a null.
     *
     * @param name who played
     * @param rank their place, if any
     * @param score their score
     * @param won the matches won
     * @param drawn the matches drawn
     * @param lost the matches lost
     * @param unfinished the other matches
     * @param isWorst whether nobody did worse
     */
    public Standing {
        requireNonNull(name, "name");
        requireNonNull(rank, "rank");
        requireNonNull(score, "score");
    }

    /** {@return how their match went; empty unless they have finished exactly one} */
    public Optional<Outcome> result() {
        return won + drawn + lost == 1
                ? Optional.of(won == 1 ? Outcome.WIN : drawn == 1 ? Outcome.DRAW : Outcome.LOSS)
                : Optional.empty();
    }

    /** {@return their points, less their opponents'} */
    public long margin() {
        return score.points() - score.opponentPoints();
    }

    /** {@return whether the row has a rank and nobody did better} */
    public boolean isBest() {
        return rank.orElse(0) == 1;
    }

    /** Returns the name and the score, for messages. */
    @Override
    public String toString() {
        return name + " " + score;
    }
}
