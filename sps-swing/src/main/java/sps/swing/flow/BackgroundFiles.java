package sps.swing.flow;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import sps.core.host.Records;
import sps.core.host.Sitting;
import sps.core.records.Listing;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;

/** All that waits for a disk. It is done in the background, and answered on the event thread. */
public final class BackgroundFiles {
    @FunctionalInterface
    private interface Errand {
        /** Does the slow part, and returns what to do with its result. */
        Runnable run() throws IOException;
    }

    private final Records records;
    private final Executor background;
    private final Executor eventThread;

    /** Takes where the work is done, and where its results are handed over. */
    public BackgroundFiles(Records records, Executor background, Executor eventThread) {
        this.records = records;
        this.background = background;
        this.eventThread = eventThread;
    }

    /** Reads a rule file. */
    public void openRules(Path file, Consumer<NamedRules> opened, Consumer<String> failed) {
        send(failed, () -> {
            NamedRules table = NamedRules.read(file);
            return () -> opened.accept(table);
        });
    }

    /** Reads the hall of fame. */
    public void readHall(Consumer<Listing> read, Consumer<String> failed) {
        send(failed, () -> {
            Listing listing = records.hallOfFame().read();
            return () -> read.accept(listing);
        });
    }

    /** Stores a change to the preferences. */
    public void remember(UnaryOperator<Preferences> change, Consumer<String> failed) {
        send(cause -> failed.accept("The window’s settings could not be saved: " + cause), () -> {
            PreferencesFile.change(records, change);
            return () -> {};
        });
    }

    Records records() {
        return records;
    }

    void keep(Sitting match, Consumer<String> failed) {
        send(failed, () -> {
            List<String> troubles = match.keep();
            return () -> troubles.forEach(failed);
        });
    }

    private void send(Consumer<String> failed, Errand errand) {
        background.execute(() -> {
            try {
                eventThread.execute(errand.run());
            } catch (IOException | InvalidInputException trouble) {
                eventThread.execute(() -> failed.accept(Wording.cause(trouble)));
            }
        });
    }
}
