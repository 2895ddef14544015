package sps.core.records;

import java.time.Instant;
import sps.core.play.Score;

/** One stored game, with its place on its {@link Board}. Immutable, and equal by value. */
public sealed interface Entry permits Board.Row {
    /** {@return the place from 1, which level games share, as in 1, 2, 2, 4} */
    int rank();

    /** {@return who played} */
    String name();

    /** {@return the final score, from the player's side} */
    Score score();

    /** {@return when the game was saved, to the second} */
    Instant playedAt();
}
