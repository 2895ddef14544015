package sps.swing.flow;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import sps.core.host.Records;
import sps.core.host.Resumable;
import sps.core.host.Roster;
import sps.core.host.Sitting;
import sps.core.records.Listing;
import sps.core.rules.InvalidInputException;

/** All that waits for a disk or works through many rounds. It is done in the background, and answered on the event thread. */
public final class BackgroundFiles {
    @FunctionalInterface
    private interface Errand {
        /** Does the slow part, and returns what to do with its result. */
        Runnable run() throws IOException;
    }

    private final Records records;
    private final Executor background;
    private final Executor eventThread;
    private final TableFiles tables;

    /** Takes where the work is done, in the order of asking, and where its results are handed over. */
    public BackgroundFiles(Records records, Executor background, Executor eventThread) {
        this.records = records;
        this.background = background;
        this.eventThread = eventThread;
        this.tables = new TableFiles(this, records.savedTables());
    }

    /** Returns all that concerns rule tables. */
    public TableFiles tables() {
        return tables;
    }

    /** Reads the hall of fame. */
    public void readHall(Consumer<Listing> read, Consumer<String> failed) {
        send(failed, () -> hand(records.hallOfFame().read(), read));
    }

    /** Reads who has played. */
    public void readRoster(Consumer<Roster> read, Consumer<String> failed) {
        send(failed, () -> hand(records.roster(), read));
    }

    /** Finds the match or the party that a person put aside, or failing that anybody. */
    public void findUnfinished(Roster roster, String name, Consumer<Optional<Resumable>> found) {
        background.execute(() -> eventThread.execute(hand(roster.latest(name).or(() -> roster.latest("")), found)));
    }

    /** Has a match or a party offered no more. */
    public void dismiss(Resumable unwanted, Runnable done, Consumer<String> failed) {
        send(failed, () -> {
            records.dismiss(unwanted);
            return done;
        });
    }

    /** Does any slow work, such as making a review. */
    public <T> void work(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        send(failed, () -> hand(work.get(), done));
    }

    /** Mends a name, and hands over the new one. */
    public void rename(String name, String newName, Consumer<String> done, Consumer<String> failed) {
        send(failed, () -> hand(records.rename(name, newName), done));
    }

    /** Removes a person. */
    public void forget(String name, Runnable done, Consumer<String> failed) {
        send(failed, () -> {
            records.forget(name);
            return done;
        });
    }

    /** Stores a change to the preferences. */
    public void remember(UnaryOperator<Preferences> change, Consumer<String> failed) {
        send(cause -> failed.accept("The window’s settings could not be saved: " + cause), () -> {
            PreferencesFile.change(records, change);
            return () -> {};
        });
    }

    /** Runs something in the background, once all that was asked for before it is done. */
    public void afterAll(Runnable last) {
        background.execute(last);
    }

    /** Does slow work on the records, such as seating a player, which for the rival means reading its past. */
    <T> void withRecords(Function<Records, T> work, Consumer<T> done, Consumer<String> failed) {
        send(failed, () -> hand(work.apply(records), done));
    }

    void keep(Sitting match, Consumer<MatchPresenter.Kept> done, Consumer<String> failed) {
        send(failed, () -> {
            List<String> troubles = match.keep();
            MatchPresenter.Kept kept =
                    new MatchPresenter.Kept(match.topsItsBoard(), match.canBeResumed(), match.runningScore());
            return () -> {
                troubles.forEach(failed);
                done.accept(kept);
            };
        });
    }

    private static <T> Runnable hand(T result, Consumer<T> receiver) {
        return () -> receiver.accept(result);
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
