package sps.core.arena;

import sps.core.play.Round;
import sps.core.play.Score;

/**
 * A round of a tournament, from the side of the entrant that was added first.
 *
 * @param match the number of the round's match in the whole tournament, from 1
 * @param player the label of the side from which the round is told
 * @param opponent the other side's label
 * @param round the round's number, both shapes and the player's outcome
 * @param score the score of the match after this round, at a point a win
 */
public record PlayedRound(long match, String player, String opponent, Round round, Score score) {

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return player + " against " + opponent + ", match " + match + ", " + round;
    }
}
