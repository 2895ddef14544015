package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.bots.rival.Memory;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Transcript;
import sps.core.records.Category;
import sps.core.records.disk.KeptMatch.Terms;
import sps.core.rules.InvalidInputException;

/**
 * One folder's journal, hall of fame and tables, and the latest matches that were not stored. It keeps, renames and
 * forgets. Making one touches nothing, and it may be shared between threads.
 */
public final class Store {
    /** The rounds of a longer match are not kept. */
    public static final int MOST_ROUNDS = 100_000;

    /** Resuming takes the computer through so many steps at most. */
    private static final long FURTHEST_POSITION = 999_999_999;

    private static long lastTime;

    /**
     * What became of a match.
     *
     * @param troubles a sentence for each thing that could not be stored
     */
    public record Receipt(boolean inJournal, boolean inHall, List<String> troubles) {
        /** For a match that was not to be stored. */
        public static final Receipt NOTHING = new Receipt(false, false, List.of());
    }

    /** One person's side of a match that is not in the journal. */
    public record Unsaved(Person person, Transcript played) {}

    private final Supplier<Path> folder;
    private final Clock clock;
    private final List<Renaming> renamings = Collections.synchronizedList(new ArrayList<>());
    private final Deque<Unsaved> unsaved = new ArrayDeque<>();

    /** The folder is asked for when it is needed, and may throw {@link InvalidInputException}. */
    public Store(Supplier<Path> folder, Clock clock) {
        this.folder = folder;
        this.clock = clock;
    }

    /** Returns where everything is. */
    public Path folder() {
        return folder.get();
    }

    /** Returns the kept matches. */
    public Journal journal() {
        return new Journal(folder());
    }

    /** Returns the hall of fame's games. */
    public HallFile hall() {
        return new HallFile(folder(), clock);
    }

    /** Never the same twice in one program, so that matches keep their order however fast they are played. */
    public long now() {
        synchronized (Store.class) {
            lastTime = Math.max(clock.millis(), lastTime + 1);
            return lastTime;
        }
    }

    /** Returns somebody whose name follows later renamings, and who is shown as {@code standIn} once forgotten. */
    public Person person(String name, String standIn) {
        return new Person(name, standIn, renamings);
    }

    /** Brings a person's name up to date with what other programs have done. */
    public void catchUp(@Nullable Person person) {
        try {
            if (person != null) {
                person.follow(journal());
            }
        } catch (IOException | InvalidInputException unreadable) {
            // The name stays. The player is told of the trouble when their match cannot be kept either.
        }
    }

    /**
     * Stores a match that is over and has a round.
     *
     * @param match a recorded one, unless it has over {@link #MOST_ROUNDS}
     * @param board where it belongs in the hall of fame, if it has earned a place
     */
    public Receipt keep(MatchStart seating, Terms terms, Match match, @Nullable Category board) {
        List<String> troubles = new ArrayList<>();
        Optional<PlayersMatch> row = Optional.empty();
        boolean inHall = false;
        try {
            new NameChanges(this).finishQuietly();
            catchUp(seating.player());
            catchUp(seating.second());
            if (seating.player().name().isEmpty() && seating.versus().isEmpty()) {
                return new Receipt(false, false, List.of("This match is not kept, as its player has been forgotten."));
            }
            boolean recorded = match.score().rounds() <= MOST_ROUNDS;
            row = recorded ? addToJournal(seating, terms, match, troubles) : passOver(seating, troubles);
            // A resumed match that the journal did not take might enter the hall twice.
            if (board != null && (row.isPresent() || !recorded || seating.resumed() == null)) {
                hall().add(row.map(PlayersMatch::name).orElse(seating.player().name()), match.score(), board);
                inHall = true;
            }
        } catch (IOException | InvalidInputException trouble) {
            // A full or read-only disk stops both files, and is told once.
            if (trouble.getCause() instanceof IOException cause) {
                troubles.removeIf(told -> told.endsWith(": " + Causes.of(cause) + "."));
            }
            troubles.add(String.valueOf(trouble.getMessage()));
        }
        return new Receipt(row.isPresent(), inHall, List.copyOf(troubles));
    }

    private Optional<PlayersMatch> addToJournal(MatchStart seating, Terms terms, Match match, List<String> troubles) {
        KeptMatch resumed = seating.resumed();
        boolean needsPosition = match.result().isEmpty() && seating.position() > 0;
        KeptMatch row = new KeptMatch(
                resumed == null ? HexFormat.of().toHexDigits(ChoiceSource.freshSeed()) : resumed.id(),
                seating.begun(),
                resumed == null ? now() : Math.max(now(), resumed.kept() + 1),
                seating.player().name(),
                seating.versus(),
                terms,
                needsPosition && seating.position() <= FURTHEST_POSITION ? Long.toString(seating.position()) : "",
                match.transcript().text(),
                match.result());
        try {
            Optional<PlayersMatch> written =
                    journal().add(row, match.transcript().rules(), resumed != null);
            written.ifPresentOrElse(
                    seating::wasKeptAs,
                    () -> troubles.add(
                            "This match was finished or forgotten elsewhere meanwhile, so these rounds are not kept."));
            return written;
        } catch (IOException e) {
            troubles.add("This match was not saved in " + journal().file().path() + ": " + Causes.of(e) + ".");
            return Optional.empty();
        }
    }

    private Optional<PlayersMatch> passOver(MatchStart seating, List<String> troubles) throws IOException {
        troubles.add("This match has over 100,000 rounds, so its rounds are not kept.");
        KeptMatch beginning = seating.resumed();
        if (beginning != null) {
            seating.wasKeptAs(null);
            journal().remove(beginning.id());
        }
        return Optional.empty();
    }

    /** Holds a match that is not in the journal, for the rival to learn from while this store lives. */
    public synchronized void noteUnsaved(MatchStart seating, Transcript played) {
        Person second = seating.second();
        // The beginning of a resumed match is in the journal, and must not be learnt twice.
        if (seating.resumed() == null) {
            unsaved.addFirst(new Unsaved(seating.player(), played));
            if (second != null) {
                unsaved.addFirst(new Unsaved(second, played.opposite()));
            }
        }
        while (unsaved.size() > 2 * Memory.MATCHES) {
            unsaved.removeLast();
        }
    }

    /** Lists those matches, the latest first. */
    public synchronized List<Unsaved> unsaved() {
        unsaved.removeIf(match -> match.person().name().isEmpty());
        return List.copyOf(unsaved);
    }

    /**
     * Changes a name wherever it is, or with an empty new name forgets the person.
     *
     * @return false if no file holds the name
     * @throws IOException with a sentence, if a file cannot be changed
     */
    public boolean rename(String name, String newName) throws IOException {
        return new NameChanges(this).make(name, newName, () -> renamings.add(new Renaming(name, newName)));
    }
}
