package sps.core.records;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import sps.core.play.Score;

/**
 * One stored game, with its place on its {@link Board}.
 *
 * @param rank the place from 1, which level games share, as in 1, 2, 2, 4
 * @param name who played
 * @param score the final score, from the player's side
 * @param playedAt when the game was saved, to the second
 */
public record Entry(int rank, String name, Score score, Instant playedAt) {
    /** Refuses a null. */
    public Entry {
        requireNonNull(name, "name");
        requireNonNull(score, "score");
        requireNonNull(playedAt, "playedAt");
    }

    Entry ranked(int place) {
        return new Entry(place, name, score, playedAt);
    }

    /** Returns the place, the name and the score, for messages. */
    @Override
    public String toString() {
        return rank + ". " + name + " " + score;
    }
}
