package sps.core.records.disk;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/**
 * A kept match, as one of the people in it saw it. It leaves the rounds in the file, where {@link Journal#forEachRow}
 * finds them, so that a long journal fits in memory.
 *
 * @param kept when play stopped, in milliseconds since 1970
 * @param offset where its line is
 * @param length how many bytes that has
 * @param second whether this is a duel's second person
 * @param name empty if they have been forgotten
 * @param opponent the computer's spec, or the other person's name
 * @param until its length, such as {@code points:10}
 * @param result this person's; null if the match was left
 * @param row all of it, if the journal was short enough
 */
public record PlayersMatch(
        String id,
        long kept,
        long offset,
        int length,
        boolean second,
        String name,
        String opponent,
        boolean isDuel,
        String digest,
        String until,
        int rounds,
        @Nullable Outcome result,
        @Nullable KeptMatch row) {

    /** Sees a row as its first person did. {@code shared} gives one string for many that are equal. */
    static PlayersMatch of(KeptMatch row, long offset, int length, boolean whole, UnaryOperator<String> shared) {
        return new PlayersMatch(
                row.id(),
                row.kept(),
                offset,
                length,
                false,
                shared.apply(row.player()),
                shared.apply(row.isDuel() ? row.versus() : row.terms().opponent()),
                row.isDuel(),
                shared.apply(row.terms().digest()),
                shared.apply(row.terms().length()),
                Moves.count(row.moves()),
                row.result().orElse(null),
                whole ? row : null);
    }

    /** Returns a duel as its other person saw it. */
    PlayersMatch opposite() {
        Outcome theirs = result == null ? null : result.opposite();
        return new PlayersMatch(
                id, kept, offset, length, !second, opponent, name, isDuel, digest, until, rounds, theirs, row);
    }

    /** Says whether this is a duel of two who have since been merged into one person, which counts for nothing. */
    public boolean isAgainstThemselves() {
        return isDuel && Names.key(name).equals(Names.key(opponent));
    }

    /** A finished row is final, whatever the clocks said. */
    boolean supersedes(PlayersMatch other) {
        return (result == null) == (other.result == null) ? kept >= other.kept : result != null;
    }

    /** Reads so many of a row's rounds at most, with this person as the player. */
    public Transcript opening(KeptMatch match, Rules rules, int mostRounds) {
        Transcript played = Moves.opening(match.moves(), rules, mostRounds);
        return second ? played.opposite() : played;
    }
}
