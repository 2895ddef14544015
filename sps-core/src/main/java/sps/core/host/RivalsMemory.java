package sps.core.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import sps.core.bots.rival.Memory;
import sps.core.play.Transcript;
import sps.core.records.ledger.Ledger;
import sps.core.rules.Rules;

/** What the rival knows: the ledger, and the latest matches that are not in it. Safe to share between threads. */
final class RivalsMemory {
    /** One person's side of a match that is not in the ledger. */
    private record Unsaved(Player player, Transcript played) {}

    private final Ledger ledger;

    /** The latest first. */
    private final Deque<Unsaved> unsaved = new ArrayDeque<>();

    RivalsMemory(Ledger ledger) {
        this.ledger = ledger;
    }

    synchronized void noteUnsaved(Seating start, Transcript played) {
        Player second = start.second();
        // The beginning of a resumed match is in the ledger, and must not be learnt twice.
        if (start.resumed() == null) {
            unsaved.addFirst(new Unsaved(start.player(), played));
            if (second != null) {
                unsaved.addFirst(new Unsaved(second, played.opposite()));
            }
        }
        while (unsaved.size() > 2 * Memory.MATCHES) {
            unsaved.removeLast();
        }
    }

    private synchronized List<Unsaved> unsaved() {
        unsaved.removeIf(match -> match.player().isForgotten());
        return List.copyOf(unsaved);
    }

    /** The past is the one from when the match was begun, so that the rival of a resumed match is the same. */
    RivalsPast recall(Rules rules, Seating start) {
        RivalsPast past = new RivalsPast(start.player().name(), rules);
        unsaved().forEach(match -> past.add(match.player().name(), match.played()));
        ledger.tryToRead(open -> past.addFrom(open, ledger.tables(), start));
        return past;
    }
}
