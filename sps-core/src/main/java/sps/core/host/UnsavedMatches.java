package sps.core.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import sps.core.bots.rival.Memory;
import sps.core.play.Transcript;

/** The latest matches that are not in the ledger, for the rival to learn from. Safe to share between threads. */
final class UnsavedMatches {
    /** One person's side of such a match. */
    record Side(Player player, Transcript played) {}

    private final Deque<Side> latestFirst = new ArrayDeque<>();

    synchronized void add(Seating start, Transcript played) {
        // The beginning of a resumed match is in the ledger, and must not be learnt twice.
        if (start.resumed() == null) {
            latestFirst.addFirst(new Side(start.player(), played));
            if (start.second() != null) {
                latestFirst.addFirst(new Side(start.second(), played.opposite()));
            }
        }
        while (latestFirst.size() > 2 * Memory.MATCHES) {
            latestFirst.removeLast();
        }
    }

    synchronized List<Side> latestFirst() {
        latestFirst.removeIf(side -> side.player().isForgotten());
        return List.copyOf(latestFirst);
    }
}
