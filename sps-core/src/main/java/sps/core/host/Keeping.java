package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import sps.core.play.ChoiceSource;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** The storing of one match that is over and has a round, in the journal and perhaps the hall of fame. */
public final class Keeping {
    /** The rounds of a longer match are not kept. */
    public static final int MOST_ROUNDS = 100_000;

    /** Resuming takes the computer through so many steps at most. */
    private static final long FURTHEST_POSITION = 999_999_999;

    private static final String NOT_SAVED = "This match was not saved in";

    private final Store store;
    private final MatchStart start;
    private final KeptMatch.Terms terms;
    private final Score score;
    private final Optional<Outcome> result;
    private final List<String> troubles = new ArrayList<>();
    private boolean inJournal;
    private boolean inHall;

    /** Stores nothing yet. */
    public Keeping(Store store, MatchStart start, KeptMatch.Terms terms, Score score, Optional<Outcome> result) {
        this.store = store;
        this.start = start;
        this.terms = terms;
        this.score = score;
        this.result = result;
    }

    /**
     * Stores the match, and returns a sentence for each thing that could not be stored.
     *
     * @param played empty for a match of over {@link #MOST_ROUNDS}
     * @param famous whether it has earned a place in the hall of fame
     */
    public List<String> keep(Optional<Transcript> played, boolean famous) {
        try {
            LockedFile entrance = store.entrance();
            try {
                entrance.hold(notes -> keep(played, famous, new HallEntrance(notes, store.journal(), store.hall())));
            } catch (IOException e) {
                throw Trouble.of(NOT_SAVED, store.folder(), e);
            }
        } catch (IOException | InvalidInputException trouble) {
            // A full or read-only disk stops both files, and is told once.
            if (trouble.getCause() instanceof IOException cause) {
                troubles.removeIf(told -> told.endsWith(": " + Causes.of(cause) + "."));
            }
            troubles.add(String.valueOf(trouble.getMessage()));
        }
        return List.copyOf(troubles);
    }

    private void keep(Optional<Transcript> played, boolean famous, HallEntrance entrance) throws IOException {
        new NameChanges(store).finishQuietly();
        long notesToStay = entrance.admitThoseWaiting() ? 0 : entrance.notes().size();
        entrance.notes().cutTo(notesToStay);
        if (!hasAnybodyLeft()) {
            return;
        }
        StoredGame game = new StoredGame(store.clock().instant(), start.player().name(), score, terms.board());
        if (played.isPresent()) {
            KeptMatch row = row(played.get());
            if (famous) {
                entrance.note(row, game);
            }
            game = addToJournal(row, played.get().rules()).map(game::named).orElse(game);
        } else {
            passOver();
        }
        try {
            // A resumed match that the journal did not take might enter the hall twice.
            if (famous && (inJournal || played.isEmpty() || start.resumed() == null)) {
                store.hall().add(game);
                inHall = true;
            }
        } catch (IOException told) {
            entrance.notes().cutTo(notesToStay);
            throw told;
        }
        entrance.notes().cutTo(notesToStay);
        start.people().forEach(store::catchUp);
    }

    private boolean hasAnybodyLeft() {
        start.people().forEach(store::catchUp);
        List<Person> forgotten =
                start.people().stream().filter(Person::isForgotten).toList();
        if (forgotten.size() == start.people().size()) {
            troubles.add("This match is not kept, as its " + (forgotten.size() == 1 ? "player has" : "players have")
                    + " been forgotten.");
            return false;
        }
        forgotten.forEach(
                person -> troubles.add("This match is not kept for " + person.shown() + ", who has been forgotten."));
        return true;
    }

    private KeptMatch row(Transcript played) {
        KeptMatch resumed = start.resumed();
        boolean needsPosition = result.isEmpty() && start.position() > 0 && start.position() <= FURTHEST_POSITION;
        return new KeptMatch(
                start.id() == null ? HexFormat.of().toHexDigits(ChoiceSource.freshSeed()) : start.id(),
                start.begun(),
                resumed == null ? store.now() : Math.max(store.now(), resumed.kept() + 1),
                start.player().name(),
                start.versus(),
                terms,
                needsPosition ? Long.toString(start.position()) : "",
                played.text(),
                result);
    }

    /** Returns the player's name as the journal has it. */
    private Optional<String> addToJournal(KeptMatch row, Rules rules) {
        try {
            Optional<KeptMatch> written = store.journal().add(row, rules, start.resumed() != null);
            inJournal = written.isPresent();
            if (!inJournal) {
                troubles.add("This match was finished or forgotten elsewhere meanwhile, so these rounds are not kept.");
            }
            return written.map(KeptMatch::player);
        } catch (IOException e) {
            troubles.add(String.valueOf(
                    Trouble.of(NOT_SAVED, store.journal().file().path(), e).getMessage()));
            return Optional.empty();
        }
    }

    private void passOver() throws IOException {
        troubles.add("This match has over 100,000 rounds, so its rounds are not kept.");
        KeptMatch beginning = start.resumed();
        if (beginning != null) {
            // The row that goes must not be taken for a sign that they have been forgotten.
            start.people().forEach(person -> person.mark(null));
            store.journal().remove(beginning.id());
        }
    }

    /** Says whether the journal took it. */
    public boolean isInJournal() {
        return inJournal;
    }

    /** Says whether it is now alone at the top of a board that has other games on it. It reads the hall of fame. */
    public boolean topsItsBoard() {
        return inHall && store.hall().isAloneAtTheTop(score, terms.board());
    }
}
