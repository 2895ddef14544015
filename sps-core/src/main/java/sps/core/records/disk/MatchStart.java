package sps.core.records.disk;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;

/**
 * What is known of a match when its people sit down.
 *
 * @param second null against the computer
 * @param begun when it was first seated, in milliseconds since 1970
 * @param position how far a repeatable computer had come before it; otherwise 0
 * @param resumed the row that it goes on from, if any
 * @param id what the journal is to know it by, if that is settled already
 */
public record MatchStart(
        Person player,
        @Nullable Person second,
        long begun,
        long position,
        @Nullable KeptMatch resumed,
        @Nullable String id) {
    /** Says whether a row is an earlier part of this match. */
    public boolean goesOnFrom(PlayersMatch row) {
        return resumed != null && resumed.id().equals(row.id());
    }

    /** Returns what to call the player. A renaming can make one person of the two, who then need two names. */
    public String shownPlayer() {
        boolean merged = second != null && Names.key(second.shown()).equals(Names.key(player.shown()));
        return merged ? player.standIn() : player.shown();
    }

    String versus() {
        return second == null ? "" : second.name();
    }

    /** Lists the player, and any second person. */
    public List<Person> people() {
        return second == null ? List.of(player) : List.of(player, second);
    }
}
