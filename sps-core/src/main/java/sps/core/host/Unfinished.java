package sps.core.host;

import java.util.List;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.Moves;
import sps.core.rules.Rules;

/** A match that was left, and that {@link Host#resume} can go on with. Immutable. */
public final class Unfinished {
    private final KeptMatch row;
    private final Setup setup;
    private final Transcript played;
    private final List<Transcript> earlier;
    private final Score score;

    /** Throws {@link sps.core.rules.InvalidInputException} if the row could not have been played. */
    Unfinished(KeptMatch row, Rules rules) {
        this.row = row;
        this.setup = StoredSetup.read(row, rules);
        this.played = Moves.read(row.moves(), rules);
        this.earlier = Moves.readAll(row.earlier(), rules);
        this.score = Match.after(
                        played, setup.game().scoring(), past -> rules.shapes().get(0))
                .score();
    }

    /**
     * Returns who was playing.
     *
     * @return the player's name; in a duel, the first person's
     */
    public String name() {
        return row.player();
    }

    /**
     * Returns whom they were playing.
     *
     * @return what to call the other side
     */
    public OpponentName opponent() {
        return setup.opponentName();
    }

    /**
     * Returns what was being played.
     *
     * @return the set-up, with the player's name in it
     */
    public Setup setup() {
        return setup;
    }

    /**
     * Returns how the match stands.
     *
     * @return the score, from the player's side
     */
    public Score score() {
        return score;
    }

    KeptMatch row() {
        return row;
    }

    Transcript played() {
        return played;
    }

    List<Transcript> earlier() {
        return earlier;
    }

    /** Returns both names and the score, for messages. */
    @Override
    public String toString() {
        return name() + " against " + opponent() + " at " + score;
    }
}
