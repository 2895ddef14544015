package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sps.core.records.HallOfFame;
import sps.core.rules.InvalidInputException;

/** All that the games store in one folder. Making one touches nothing, and it may be shared between threads. */
public final class Records {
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
}
