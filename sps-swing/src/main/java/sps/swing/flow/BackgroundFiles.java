package sps.swing.flow;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import sps.core.host.Records;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;

/** All that waits for a disk or works through many rounds. It is done in the background, and answered on the event thread. */
public final class BackgroundFiles {
    private final Records records;
    private final Executor background;
    private final Executor eventThread;

    /** While this is set a host or a party belongs to the background thread, and nothing else may begin. */
    private boolean busy;

    /** Takes where the work is done, in the order of asking, and where its results are handed over. */
    public BackgroundFiles(Records records, Executor background, Executor eventThread) {
        this.records = records;
        this.background = background;
        this.eventThread = eventThread;
    }

    /** Runs an errand, and hands over its result or the reason why there is none. */
    public <T> void send(Errand<T> errand, Consumer<T> done, Consumer<String> failed) {
        background.execute(() -> {
            try {
                T result = errand.run(records);
                eventThread.execute(() -> done.accept(result));
            } catch (IOException | InvalidInputException trouble) {
                eventThread.execute(() -> failed.accept(Wording.cause(trouble)));
            }
        });
    }

    /** Does any slow work, such as making a review. */
    public <T> void work(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        send(unused -> work.get(), done, failed);
    }

    /** Runs an errand on a host or a party, unless one is under way, so that a second press seats nobody twice. */
    <T> void sendAlone(Errand<T> errand, Consumer<T> done, Consumer<String> failed) {
        whenFree(() -> {
            busy = true;
            send(errand, afterFreeing(done), afterFreeing(failed));
        });
    }

    private <T> Consumer<T> afterFreeing(Consumer<T> next) {
        return answer -> {
            busy = false;
            next.accept(answer);
        };
    }

    /** Takes a step, unless a host or a party is in the background. */
    public void whenFree(Runnable step) {
        if (!busy) {
            step.run();
        }
    }

    /** Reads the saved tables, and tells of any that are damaged after the rest. */
    public void readSavedTables(Consumer<List<NamedRules>> done, Consumer<String> damaged) {
        List<String> troubles = new ArrayList<>();
        send(kept -> kept.savedTables().all(troubles::add), done.andThen(saved -> troubles.forEach(damaged)), damaged);
    }

    /** Stores a change to the preferences. */
    public void remember(UnaryOperator<Preferences> change, Consumer<String> failed) {
        Consumer<String> explain = cause -> failed.accept("The window’s settings could not be saved: " + cause);
        send(kept -> PreferencesFile.change(kept, change), stored -> {}, explain);
    }

    /** Runs something in the background, once all that was asked for before it is done. */
    public void afterAll(Runnable last) {
        background.execute(last);
    }
}
