package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import sps.core.game.PlayerNames;
import sps.core.records.HallOfFame;
import sps.core.records.SavedTables;
import sps.core.records.disk.DataFolder;
import sps.core.records.disk.PrivateFolder;
import sps.core.records.facts.Dismissal;
import sps.core.records.facts.Index;
import sps.core.records.facts.Naming;
import sps.core.records.facts.Person;
import sps.core.records.ledger.Ledger;
import sps.core.records.ledger.OpenLedger;
import sps.core.rules.InvalidInputException;

/**
 * All that the games store in one folder. Making one touches nothing, and it may be shared between threads. It also
 * holds the latest matches that were not stored, for the rival to learn from.
 */
public final class Records {

    final Ledger ledger;
    final UnsavedMatches unsaved = new UnsavedMatches();

    private Records(Supplier<Path> folder) {
        this.ledger = new Ledger(folder);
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
        return HallOfFame.in(ledger.folder());
    }

    /** {@return the rule tables that people have saved in this folder} */
    public SavedTables savedTables() {
        return SavedTables.in(ledger::folder);
    }

    /**
     * {@return the folder, which may not exist yet}
     *
     * @throws InvalidInputException if the environment names a folder that cannot be a path here
     */
    public Path folder() {
        return ledger.folder();
    }

    /**
     * {@return the folder, having made it if need be, private to its owner} It is for a program's own files, such as settings.
     *
     * @throws IOException if it cannot be made
     */
    public Path makeFolder() throws IOException {
        PrivateFolder.create(folder());
        return folder();
    }

    /**
     * Reads everybody's kept matches. Like all that follows it waits for the disk, so keep it off an event thread.
     *
     * @return the players and their unfinished matches
     * @throws IOException with a sentence fit to show, if the ledger cannot be read or has a newer format
     */
    public Roster roster() throws IOException {
        return ledger.read(open -> new Roster(this, open));
    }

    /**
     * Mends a name, in the hall of fame and in parties too. Somebody who is playing takes the new name. If that is
     * somebody else's, the two become one person for good, so {@linkplain Roster#mergedBy ask first}.
     *
     * @param name whom to rename, as it was typed
     * @param newName what to call them
     * @return the new name, trimmed
     * @throws IOException with a sentence fit to show, if the ledger cannot be changed
     * @throws InvalidInputException if nobody has that name, if the new one is blank or unfit, or if it would merge two
     *     people of a party that is not over
     */
    public String rename(String name, String newName) throws IOException {
        String checked = PlayerNames.check(newName);
        if (checked.isEmpty()) {
            throw new InvalidInputException("The new name cannot be blank.");
        }
        change(name, open -> rename(open, name, checked));
        return checked;
    }

    /**
     * Removes a person, and every name that they have had. Their duels and parties stay, unnamed, for the others.
     * Damaged lines that hold the name go too. It writes the ledger anew, and if it is cut short changes nothing.
     *
     * @param name whom to forget, as it was typed
     * @throws IOException with a sentence fit to show, if the ledger cannot be changed
     * @throws InvalidInputException if nobody has that name
     */
    public void forget(String name) throws IOException {
        change(name, open -> open.forget(name));
    }

    /**
     * Has a match or a party no longer be offered. Its rounds stay in its people's records.
     *
     * @param unwanted from a {@link Roster} of these records
     * @throws IOException with a sentence fit to show, if that cannot be stored
     */
    public void dismiss(Resumable unwanted) throws IOException {
        long id = unwanted instanceof UnfinishedParty party ? party.summary.id() : ((Unfinished) unwanted).line.id();
        ledger.write("Cannot write", open -> open.append(List.of(new Dismissal(id))));
    }

    /** Takes work that says whether it has found the name. */
    private void change(String name, Ledger.Work<Boolean> work) throws IOException {
        requireNonNull(name, "name");
        if (ledger.isMissing() || !ledger.write("Cannot change", work)) {
            throw roster().noSuchPlayer(name);
        }
    }

    private boolean rename(OpenLedger open, String name, String newName) throws IOException {
        Index index = open.whole();
        Person person = ledger.people.find(name).orElse(null);
        if (person == null) {
            return false;
        }
        Person namesake = ledger.people.find(newName).orElse(person);
        if (!namesake.equals(person)) {
            if (index.parties.values().stream()
                    .filter(party -> !party.isOver() && index.isOffered(party.id()))
                    .anyMatch(party -> party.people().containsAll(List.of(person, namesake)))) {
                throw new InvalidInputException(
                        person.name() + " and " + namesake.name() + " are both in a party that is"
                                + " not over, so they cannot be one person yet. Finish or end it first.");
            }
            open.append(List.of(new Naming(person, "", namesake)));
        }
        if (!namesake.name().equals(newName)) {
            open.append(List.of(new Naming(namesake, newName, null)));
        }
        return true;
    }
}
