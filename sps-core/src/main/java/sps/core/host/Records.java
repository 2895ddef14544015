package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sps.core.game.Contest;
import sps.core.internal.Names;
import sps.core.records.HallOfFame;
import sps.core.records.disk.Header;
import sps.core.records.disk.Journal;
import sps.core.records.disk.LockedFile;
import sps.core.rules.InvalidInputException;

/** All that the games store in one folder. Making one touches nothing, and it may be shared between threads. */
public final class Records {
    private static final int NAME_IN_HALL = 1;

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

    Journal journal() {
        return new Journal(hallOfFame().file());
    }
}
