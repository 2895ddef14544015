package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;

/**
 * One folder's journal, hall of fame, parties and tables, and the people who are playing into them. Making one touches nothing,
 * and it may be shared between threads.
 */
public final class Store {
    private static long lastTime;

    private final Supplier<Path> folder;
    private final Clock clock;
    private final List<Renaming> renamings = Collections.synchronizedList(new ArrayList<>());
    private final Map<Path, NameIndex> indexes = Collections.synchronizedMap(new HashMap<>());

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
        return new HallFile(folder());
    }

    /** Returns the parties. */
    public PartyFile parties() {
        return new PartyFile(folder(), this::now);
    }

    /** Searches the journal for a match's row; empty also if it cannot be read. */
    public Optional<KeptMatch> rowOf(String id) {
        try {
            return journal().latest(id).flatMap(journal()::rowOf);
        } catch (IOException | InvalidInputException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns the file of the {@link HallEntrance}, whose lock also keeps a change of name out of the midst of a save. */
    LockedFile entrance() {
        return new LockedFile(folder().resolve("entering.txt"), Header.ENTERING);
    }

    /** Lists the files that hold people's names. */
    List<LockedFile> filesWithNames() {
        return List.of(journal().file(), hall().file(), parties().file());
    }

    Clock clock() {
        return clock;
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

    /**
     * Brings a person's name up to date with what other programs have done since the last call. The first call finds
     * where the name is stored, if it is.
     */
    public void catchUp(Person person) {
        try {
            if (!person.followBookmark() && !person.isForgotten()) {
                person.mark(bookmarkOf(person.name()));
            }
        } catch (IOException | InvalidInputException unreadable) {
            // The name stays. The player is told of the trouble when their match cannot be kept either.
        }
    }

    private @Nullable Bookmark bookmarkOf(String name) throws IOException {
        for (LockedFile file : filesWithNames()) {
            Optional<Bookmark> found = indexes.computeIfAbsent(file.path(), path -> new NameIndex(file))
                    .find(name);
            if (found.isPresent()) {
                return found.get();
            }
        }
        return null;
    }

    /** Has the people of a resumed match follow its row, which may have been read some time ago. */
    public void markAt(PlayersMatch place, KeptMatch row, List<Person> people) {
        try {
            for (int seat = 0; seat < people.size(); seat++) {
                int field = Header.JOURNAL.nameFields().get(seat);
                long identity = Header.JOURNAL.identity(row.fields());
                people.get(seat)
                        .mark(new Bookmark(
                                journal().file(),
                                row.fields().get(field),
                                field,
                                identity,
                                place.offset(),
                                place.length(),
                                place.offset()));
            }
        } catch (InvalidInputException noFolder) {
            // There is nothing to follow.
        }
    }

    /**
     * Changes a name wherever it is, or with an empty new name forgets the person.
     *
     * @return false if no file holds the name
     * @throws IOException with a sentence, if a file cannot be changed
     */
    public boolean rename(String name, String newName) throws IOException {
        AtomicBoolean held = new AtomicBoolean();
        Runnable beginning = () -> {
            held.set(true);
            renamings.add(new Renaming(name, newName));
        };
        if (!entrance().change(locked -> new NameChanges(this).make(name, newName, beginning))) {
            new NameChanges(this).make(name, newName, beginning);
        }
        return held.get();
    }
}
