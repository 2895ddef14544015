package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sps.core.bots.rival.Memory;
import sps.core.game.Contest;
import sps.core.internal.Names;
import sps.core.play.Transcript;
import sps.core.records.HallOfFame;
import sps.core.records.disk.Header;
import sps.core.records.disk.Journal;
import sps.core.records.disk.LockedFile;
import sps.core.rules.InvalidInputException;

/** All that the games store in one folder. Making one touches nothing, and it may be shared between threads. It also
 * holds the latest matches that were not stored, for the rival to learn from. */
public final class Records {
    private static final int NAME_IN_HALL = 1;

    /** One person's side of a match that is not in the journal. */
    record Unsaved(String name, Transcript played) {}

    /** The rival learns from these for as long as this object lives. */
    private final Deque<Unsaved> unsaved = new ArrayDeque<>();

    private final @Nullable HallOfFame chosen;

    private Records(@Nullable HallOfFame chosen) {
        this.chosen = chosen;
    }

    /**
     * Returns the records that the terminal and the window share.
     *
     * @return those in the folder of {@link HallOfFame#inDataFolder()}, which is looked up when it is needed
     */
    public static Records inDataFolder() {
        return new Records(null);
    }

    /**
     * Returns the records in a folder of your choice.
     *
     * @param folder it is created when something is stored
     * @return the records
     */
    public static Records in(Path folder) {
        return new Records(HallOfFame.in(requireNonNull(folder, "folder")));
    }

    /**
     * Returns the hall of fame.
     *
     * @return the one in this folder
     * @throws InvalidInputException if the environment names a folder that cannot be a path here
     */
    public HallOfFame hallOfFame() {
        return chosen == null ? HallOfFame.inDataFolder() : chosen;
    }

    /**
     * Reads everybody's kept matches. Like all that follows it waits for the disk, so keep it off an event thread.
     *
     * @return the players and their unfinished matches
     * @throws IOException with a sentence fit to show, if the journal cannot be read or has a newer format
     */
    public Roster roster() throws IOException {
        return new Roster(journal(), hallOfFame());
    }

    /**
     * Mends a name in the journal and the hall of fame. If the new name is somebody's, the two become one person. If
     * this is cut short nothing is lost, and calling it again finishes it.
     *
     * @param name whom to rename, as it was typed
     * @param newName what to call them
     * @return the new name, trimmed
     * @throws IOException with a sentence fit to show, if either file cannot be changed
     * @throws InvalidInputException if nobody has that name, or the new one is blank or unfit
     */
    public String rename(String name, String newName) throws IOException {
        String checked = Contest.checkName(newName);
        if (checked.isEmpty()) {
            throw new InvalidInputException("The new name cannot be blank.");
        }
        replace(name, checked);
        return checked;
    }

    /**
     * Removes a person from the journal and the hall of fame. Their duels stay, unnamed, for the other side.
     *
     * @param name whom to forget, as it was typed
     * @throws IOException with a sentence fit to show, if either file cannot be changed
     * @throws InvalidInputException if nobody has that name
     */
    public void forget(String name) throws IOException {
        replace(name, "");
    }

    /** A row that is left without any name goes. */
    private void replace(String name, String newName) throws IOException {
        String key = Names.key(name);
        // Both are read first, so that neither is changed if the other has a newer format.
        hallOfFame().read();
        roster().player(name);
        UnaryOperator<String> mend = old -> Names.key(old).equals(key) ? newName : old;
        mendUnsaved(mend);
        journal().mend(match -> Optional.of(match.named(mend.apply(match.player()), mend.apply(match.versus())))
                .filter(mended -> !(mended.player().isEmpty() && mended.versus().isEmpty())));
        new LockedFile(hallOfFame().file(), Header.HALL_OF_FAME).mend(fields -> {
            String mended = mend.apply(fields.get(NAME_IN_HALL));
            if (mended.equals(fields.get(NAME_IN_HALL))) {
                return fields;
            }
            List<String> changed = new ArrayList<>(fields);
            changed.set(NAME_IN_HALL, mended);
            return mended.isEmpty() ? List.of() : changed;
        });
    }

    synchronized void noteUnsaved(String name, Transcript played) {
        unsaved.addFirst(new Unsaved(name, played));
        if (unsaved.size() > 2 * Memory.MATCHES) {
            unsaved.removeLast();
        }
    }

    synchronized List<Unsaved> unsavedLatestFirst() {
        return List.copyOf(unsaved);
    }

    private synchronized void mendUnsaved(UnaryOperator<String> mend) {
        List<Unsaved> before = List.copyOf(unsaved);
        unsaved.clear();
        before.forEach(match -> unsaved.add(new Unsaved(mend.apply(match.name()), match.played())));
        unsaved.removeIf(match -> match.name().isEmpty());
    }

    Journal journal() {
        return new Journal(hallOfFame().file());
    }
}
