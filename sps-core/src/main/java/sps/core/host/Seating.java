package sps.core.host;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;
import sps.core.play.Score;
import sps.core.records.facts.KeptMatch;
import sps.core.records.ledger.Ledger;
import sps.core.rules.Outcome;

/**
 * What is known of a match when its people sit down.
 *
 * @param second null against the computer
 * @param begun when it was first seated, in milliseconds since 1970
 * @param position how far a repeatable computer had come before it; otherwise 0
 * @param resumed the line that it goes on from, if any
 */
record Seating(
        long id,
        Player player,
        @Nullable Player second,
        long begun,
        long position,
        @Nullable KeptMatch resumed) {
    /** Resuming takes the computer through so many steps at most. */
    private static final long FURTHEST_POSITION = 999_999_999;

    static Seating of(Player player, @Nullable Player second, long position, @Nullable KeptMatch resumed) {
        return resumed == null
                ? new Seating(ChoiceSource.freshSeed(), player, second, Ledger.now(), position, null)
                : new Seating(resumed.id(), player, second, resumed.begun(), position, resumed);
    }

    /** Returns what to call the player. A renaming can make one person of the two, who then need two names. */
    String shownPlayer() {
        boolean merged = second != null && Names.key(second.shown()).equals(Names.key(player.shown()));
        return merged ? player.standIn() : player.shown();
    }

    List<Player> players() {
        return second == null ? List.of(player) : List.of(player, second);
    }

    String movesSoFar() {
        return resumed == null ? "" : resumed.moves();
    }

    String storedPosition() {
        return position > 0 && position <= FURTHEST_POSITION ? Long.toString(position) : "";
    }

    /** Returns the match's line, now that play has stopped. It takes what the computer needs to go on. */
    KeptMatch line(
            KeptMatch.Terms terms, String computer, String moves, @Nullable Outcome result, @Nullable Score fame) {
        return new KeptMatch(
                id,
                begun,
                resumed == null ? Ledger.now() : Math.max(Ledger.now(), resumed.kept() + 1),
                player.person(),
                second == null ? null : second.person(),
                terms,
                result == null ? computer : "",
                moves,
                result,
                fame);
    }
}
