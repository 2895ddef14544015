package sps.core.competition;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.game.Standing;
import sps.core.game.table.Rows;
import sps.core.play.Score;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;

/** One match of a {@link Competition}, with its result once it has one. Immutable, and equal by value. */
public final class Fixture {
    private final String first;
    private final String second;
    private final int playOff;
    private final @Nullable Outcome outcome;
    private final @Nullable Score score;

    Fixture(String first, String second, int playOff) {
        this(first, second, playOff, null, null);
    }

    private Fixture(String first, String second, int playOff, @Nullable Outcome outcome, @Nullable Score score) {
        this.first = first;
        this.second = second;
        this.playOff = playOff;
        this.outcome = outcome;
        this.score = score;
    }

    /** {@return who has the first side} */
    public String first() {
        return first;
    }

    /** {@return who has the other} */
    public String second() {
        return second;
    }

    /** {@return which of a league's play-offs it belongs to, from 1; 0 for any other match} */
    public int playOff() {
        return playOff;
    }

    /** {@return who won; empty for a draw, and while it has no result} */
    public Optional<String> winner() {
        return Optional.ofNullable(outcome == Outcome.WIN ? first : outcome == Outcome.LOSS ? second : null);
    }

    /** {@return the score, from the first side; empty while it has no result, or if only the winner was given} */
    public Optional<Score> score() {
        return Optional.ofNullable(score);
    }

    /** {@return the same match with the sides changed over} A competition takes it either way round. */
    public Fixture opposite() {
        Outcome seconds = outcome == null ? null : outcome.opposite();
        return new Fixture(second, first, playOff, seconds, score == null ? null : score.opposite());
    }

    Fixture scored(Score result) {
        long lead = result.points() - result.opponentPoints();
        return new Fixture(
                first, second, playOff, lead == 0 ? Outcome.DRAW : lead > 0 ? Outcome.WIN : Outcome.LOSS, result);
    }

    Fixture wonBy(String name) {
        if (!has(name)) {
            throw new InvalidInputException(name + " is not in the match of " + this + ".");
        }
        return new Fixture(first, second, playOff, name.equals(first) ? Outcome.WIN : Outcome.LOSS, null);
    }

    Fixture reopened() {
        return new Fixture(first, second, playOff);
    }

    boolean isOpen() {
        return outcome == null;
    }

    boolean has(String name) {
        return first.equals(name) || second.equals(name);
    }

    boolean shares(Fixture other) {
        return has(other.first) || has(other.second);
    }

    /** Says whether two are one match, whatever their sides and results. */
    boolean isSameAs(Fixture other) {
        return playOff == other.playOff && has(other.first) && has(other.second);
    }

    /** Returns it with one of its people first. */
    Fixture seenBy(String name) {
        return first.equals(name) ? this : opposite();
    }

    /** Adds its result to the row of one of its people. */
    Standing addedTo(Standing row) {
        Fixture own = seenBy(row.name());
        return Rows.plus(row, own.score().orElse(Rows.NO_SCORE), own.outcome);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fixture match
                && isSameAs(match)
                && first.equals(match.first)
                && outcome == match.outcome
                && Objects.equals(score, match.score);
    }

    @Override
    public int hashCode() {
        return Objects.hash(first, second, playOff, winner(), score);
    }

    /** Returns both names, for messages. */
    @Override
    public String toString() {
        return first + " against " + second;
    }
}
