package sps.core.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a tournament. It starts the workers, and reads their notes in match order on the caller's thread. */
final class Referee {
    private static final long POLL_MILLIS = 20;
    private static final long PROGRESS_NANOS = 100_000_000;

    /** The embedder's callbacks. Rounds are recorded only if somebody listens for them. */
    record Listeners(
            @Nullable Consumer<PlayedRound> onRound,
            Consumer<Forfeit> onForfeit,
            Consumer<Progress> onProgress,
            BooleanSupplier stopWhen) {}

    record Count(long finished, long total) implements Progress {
        @Override
        public String toString() {
            return finished + " of " + total + " matches";
        }
    }

    private final Plan plan;
    private final Listeners listeners;
    private final Schedule schedule;
    private final Scoreboard scoreboard;
    private final List<Thread> workers = new ArrayList<>();
    private @Nullable Replay replay;
    private long counted;

    /** What ended a worker, when no entrant is to blame. */
    private volatile @Nullable Throwable failure;

    private long progressDue = System.nanoTime();

    Referee(Plan plan, Listeners listeners) {
        this.plan = plan;
        this.listeners = listeners;
        this.schedule = new Schedule(plan, listeners.onRound() != null);
        this.scoreboard = new Scoreboard(plan, listeners.onForfeit());
    }

    Results run() {
        try {
            startWorkers();
            countMatches();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            endWorkers();
        }
        listeners.onProgress().accept(progress());
        return new Results(plan, progress(), scoreboard.pairings());
    }

    private void startWorkers() {
        while (workers.size() < Math.min(plan.threads(), plan.totalMatches())) {
            Thread thread = new Thread(this::work, "sps-arena-" + (workers.size() + 1));
            thread.setDaemon(true);
            thread.start();
            workers.add(thread);
        }
    }

    private void work() {
        try {
            new Worker(plan, schedule, scoreboard).playBatches();
        } catch (InterruptedException | RuntimeException | Error cause) {
            failure = cause;
        }
    }

    private void countMatches() throws InterruptedException {
        Batch batch = null;
        while (counted < plan.totalMatches()) {
            if (batch == null || counted == batch.end) {
                batch = schedule.handedOut.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            }
            List<Note> page = batch == null ? null : batch.pages.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            // Asked before the page is read, since whatever stops a tournament may also have made a bot fail.
            if (listeners.stopWhen().getAsBoolean()) {
                return;
            }
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw new IllegalStateException("a tournament worker failed", failure);
            }
            if (batch != null && page != null) {
                read(page, batch);
            }
            if (System.nanoTime() - progressDue >= 0) {
                listeners.onProgress().accept(progress());
                progressDue = System.nanoTime() + PROGRESS_NANOS;
            }
        }
    }

    private void read(List<Note> page, Batch batch) {
        Consumer<PlayedRound> onRound = listeners.onRound();
        for (Note note : page) {
            if (note instanceof Note.Ending ending) {
                scoreboard.count(counted++, ending);
                replay = null;
                if (ending.isForfeit()) {
                    batch.countedForfeits.release();
                }
            } else if (note instanceof Note.Stretch stretch && onRound != null && !scoreboard.isForfeited(counted)) {
                replay = replay == null ? new Replay(plan, counted) : replay;
                replay.tell(stretch, onRound);
            }
        }
    }

    private Progress progress() {
        return new Count(counted, plan.totalMatches());
    }

    private void endWorkers() {
        // After a full run the workers are closing their seats, and an interrupt would only hurry that.
        boolean early = counted < plan.totalMatches();
        schedule.isStopped = true;
        boolean interrupted = Thread.interrupted();
        while (!workers.isEmpty()) {
            if (early) {
                // Again and again, in case an entrant swallowed it and its worker then began to wait.
                workers.forEach(Thread::interrupt);
            }
            try {
                workers.get(0).join(POLL_MILLIS);
            } catch (InterruptedException again) {
                interrupted = true;
            }
            workers.removeIf(worker -> !worker.isAlive());
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
