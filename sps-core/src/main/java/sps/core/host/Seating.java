package sps.core.host;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;
import sps.core.records.facts.KeptMatch;
import sps.core.records.ledger.Ledger;

/**
 * What is known of a match when its people sit down.
 *
 * @param number its place in its evening, from 1
 * @param second null against the computer
 * @param begun when it was first seated, in milliseconds since 1970
 * @param resumed the line that it goes on from, if any
 */
record Seating(
        long id,
        long number,
        Player player,
        @Nullable Player second,
        long begun,
        @Nullable KeptMatch resumed) {
    static Seating of(long number, Player player, @Nullable Player second, @Nullable KeptMatch resumed) {
        long id = resumed == null ? ChoiceSource.freshSeed() : resumed.id();
        return new Seating(id, number, player, second, resumed == null ? Ledger.now() : resumed.begun(), resumed);
    }

    /** Returns what to call the player. A renaming can make one person of the two, who then need two names. */
    String shownPlayer() {
        boolean merged = second != null && Names.key(second.shown()).equals(Names.key(player.shown()));
        return merged ? player.standIn : player.shown();
    }

    List<Player> players() {
        return second == null ? List.of(player) : List.of(player, second);
    }

    String movesSoFar() {
        return resumed == null ? "" : resumed.moves();
    }
}
