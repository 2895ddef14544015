package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.Supplier;
import sps.core.game.PlayerNames;
import sps.core.records.HallOfFame;
import sps.core.records.SavedTables;
import sps.core.records.disk.DataFolder;
import sps.core.records.disk.PrivateFolder;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;

/**
 * All that the games store in one folder. Making one touches nothing, and it may be shared between threads. It also
 * holds the latest matches that were not stored, for the rival to learn from.
 */
public final class Records {

    private final Store store;
    private final RivalsMemory rivalsMemory;

    private Records(Supplier<Path> folder) {
        this.store = new Store(folder, Clock.systemUTC());
        this.rivalsMemory = new RivalsMemory(store);
    }

    /** For an evening that stores nothing and reads nothing. */
    static Records nowhere() {
        return new Records(() -> {
            throw new InvalidInputException("This evening has no folder.");
        });
    }

    /**
     * {@return the records that the terminal and the window share} They are in {@code SPS_HOME} if that is set, and
     * otherwise in the platform's data folder.
     */
    public static Records inDataFolder() {
        return new Records(DataFolder::locate);
    }

    /**
     * Returns the records in a folder of your choice.
     *
     * @param folder it is created when something is stored
     * @return the records
     */
    public static Records in(Path folder) {
        requireNonNull(folder, "folder");
        return new Records(() -> folder);
    }

    /**
     * {@return the hall of fame in this folder}
     *
     * @throws InvalidInputException if the environment names a folder that cannot be a path here
     */
    public HallOfFame hallOfFame() {
        return HallOfFame.in(store.folder());
    }

    /** {@return the rule tables that people have saved in this folder} */
    public SavedTables savedTables() {
        return SavedTables.in(store::folder);
    }

    /**
     * {@return the folder, which may not exist yet}
     *
     * @throws InvalidInputException if the environment names a folder that cannot be a path here
     */
    public Path folder() {
        return store.folder();
    }

    /**
     * Writes a small file of your own, such as a program's settings, into the folder. Whatever happens, the file is the
     * old one or the new one, whole, and a folder that has to be made is private to its owner.
     *
     * @param name the file's name
     * @param text all that it is to hold, which is written as UTF-8
     * @throws IOException if it cannot be written
     */
    public void writeFile(String name, String text) throws IOException {
        PrivateFolder.replace(folder().resolve(name), requireNonNull(text, "text"));
    }

    /**
     * Reads everybody's kept matches. Like all that follows it waits for the disk, so keep it off an event thread.
     *
     * @return the players and their unfinished matches
     * @throws IOException with a sentence fit to show, if the journal cannot be read or has a newer format
     */
    public Roster roster() throws IOException {
        return new Roster(store);
    }

    /**
     * Mends a name in the journal, the hall of fame and the parties. Somebody who is playing takes the new name. If that is
     * somebody else's, the two become one person for good, so {@linkplain Roster#mergedBy ask first}. If this is cut
     * short nothing is lost, and calling it again, or keeping a match, finishes it.
     *
     * @param name whom to rename, as it was typed
     * @param newName what to call them
     * @return the new name, trimmed
     * @throws IOException with a sentence fit to show, if either file cannot be changed
     * @throws InvalidInputException if nobody has that name, or the new one is blank or unfit
     */
    public String rename(String name, String newName) throws IOException {
        String checked = PlayerNames.check(newName);
        if (checked.isEmpty()) {
            throw new InvalidInputException("The new name cannot be blank.");
        }
        replace(name, checked);
        return checked;
    }

    /**
     * Removes a person from the journal, the hall of fame and the parties. Their duels stay, unnamed, for the other side.
     * Damaged lines that hold the name go too. If this is cut short, calling it again finishes it.
     *
     * @param name whom to forget, as it was typed
     * @throws IOException with a sentence fit to show, if either file cannot be changed
     * @throws InvalidInputException if nobody has that name
     */
    public void forget(String name) throws IOException {
        replace(name, "");
    }

    /**
     * Has a match or a party no longer be offered. Its rounds stay in its people's records.
     *
     * @param unwanted from a {@link Roster} of these records
     * @throws IOException with a sentence fit to show, if that cannot be stored
     */
    public void dismiss(Resumable unwanted) throws IOException {
        store.parties()
                .dismiss(
                        unwanted instanceof UnfinishedParty party
                                ? party.id
                                : ((Unfinished) unwanted).row().id());
    }

    private void replace(String name, String newName) throws IOException {
        if (!store.rename(requireNonNull(name, "name"), newName)) {
            throw roster().noSuchPlayer(name);
        }
    }

    Store store() {
        return store;
    }

    RivalsMemory rivalsMemory() {
        return rivalsMemory;
    }
}
