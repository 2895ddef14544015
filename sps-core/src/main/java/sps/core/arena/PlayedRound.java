package sps.core.arena;

import sps.core.play.Round;
import sps.core.play.Score;

/** A round of a tournament, from the side of the entrant that was added first. Immutable, equal by value. */
public sealed interface PlayedRound permits Replay.Told {
    /** {@return the number of the round's match in the whole tournament, from 1} */
    long match();

    /** {@return the label of the side from which the round is told} */
    String player();

    /** {@return the other side's label} */
    String opponent();

    /** {@return the round's number, both shapes and the player's outcome} */
    Round round();

    /** {@return the score of the match after this round, at a point a win} */
    Score score();
}
