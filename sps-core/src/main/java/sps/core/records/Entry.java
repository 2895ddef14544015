package sps.core.records;

import java.time.Instant;
import sps.core.play.Score;

/** One stored game, with its place on its {@link Board}. Immutable. */
public final class Entry {
    private final int rank;
    private final String name;
    private final Score score;
    private final Instant playedAt;

    private Entry(int rank, String name, Score score, Instant playedAt) {
        this.rank = rank;
        this.name = name;
        this.score = score;
        this.playedAt = playedAt;
    }

    static Entry unranked(String name, Score score, Instant playedAt) {
        return new Entry(0, name, score, playedAt);
    }

    Entry ranked(int place) {
        return new Entry(place, name, score, playedAt);
    }

    /**
     * Returns the game's place, which level games share, as in 1, 2, 2, 4.
     *
     * @return the place, from 1
     */
    public int rank() {
        return rank;
    }

    /**
     * Returns who played.
     *
     * @return the player's name
     */
    public String name() {
        return name;
    }

    /**
     * Returns the final score.
     *
     * @return the score, from the player's side
     */
    public Score score() {
        return score;
    }

    /**
     * Returns when the game was saved.
     *
     * @return the time, to the second
     */
    public Instant playedAt() {
        return playedAt;
    }

    /** Returns the place, the name and the score, for messages. */
    @Override
    public String toString() {
        return rank + ". " + name + " " + score;
    }
}
