package sps.core.host;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import sps.core.bots.rival.Memory;
import sps.core.play.ChoiceSource;
import sps.core.play.Transcript;
import sps.core.records.disk.MatchStart;
import sps.core.records.disk.Person;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** What the rival knows: a store's journal, and the latest matches that are not in it. Safe to share between threads. */
final class RivalsMemory {
    /**
     * The rival of one match.
     *
     * @param metBefore whether the journal has a match of the player's against it
     */
    record Recalled(ChoiceSource rival, boolean metBefore) {}

    /** One person's side of a match that is not in the journal. */
    private record Unsaved(Person person, Transcript played) {}

    private final Store store;

    /** The latest first. */
    private final Deque<Unsaved> unsaved = new ArrayDeque<>();

    RivalsMemory(Store store) {
        this.store = store;
    }

    synchronized void noteUnsaved(MatchStart start, Transcript played) {
        Person second = start.second();
        // The beginning of a resumed match is in the journal, and must not be learnt twice.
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
        unsaved.removeIf(match -> match.person().isForgotten());
        return List.copyOf(unsaved);
    }

    /** The past is the one from when the match was begun, so that the rival of a resumed match is the same. */
    Recalled recall(long seed, Rules rules, MatchStart start) {
        RivalsPast past = new RivalsPast(start.player().name(), rules);
        unsaved().forEach(match -> past.add(match.person().name(), match.played()));
        try {
            past.addFrom(store.journal(), start);
        } catch (IOException | InvalidInputException unreadable) {
            // The rival does without. The player is told of the trouble when the match cannot be kept either.
        }
        return past.recalled(seed);
    }
}
