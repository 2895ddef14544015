package sps.core.arena;

import java.security.MessageDigest;
import java.util.concurrent.CancellationException;
import sps.core.internal.Sha256;

/** Plays batches of matches on one thread, until none are left. */
final class Worker implements Runnable {
    /** Long enough that claiming a batch costs nothing beside it, and short enough to keep progress smooth. */
    private static final long BATCH_NANOS = 10_000_000;

    private static final int MAX_BATCH = 1024;

    private final Plan plan;
    private final Schedule schedule;
    private final boolean takesRounds;
    private final MessageDigest digest = Sha256.newDigest();

    Worker(Plan plan, Schedule schedule, boolean takesRounds) {
        this.plan = plan;
        this.schedule = schedule;
        this.takesRounds = takesRounds;
    }

    @Override
    public void run() {
        try (Seats seats = new Seats(plan)) {
            playBatches(seats);
        } catch (InterruptedException | RuntimeException | Error cause) {
            if (!schedule.isStopped()) {
                schedule.fail(cause);
            }
        }
    }

    /** The clock decides only how matches are shared out, which no result depends on. */
    private void playBatches(Seats seats) throws InterruptedException {
        long largest = takesRounds ? Math.min(MAX_BATCH, Notebook.ROUNDS_PER_PAGE / plan.rounds()) : MAX_BATCH;
        int size = 1;
        for (Batch batch = schedule.claim(size); batch != null; batch = schedule.claim(size)) {
            long began = System.nanoTime();
            play(batch, seats);
            long fitting = (batch.end() - batch.start()) * BATCH_NANOS / (1 + System.nanoTime() - began);
            size = (int) Math.max(1, Math.min(Math.min(fitting, 2L * size), largest));
        }
    }

    private void play(Batch batch, Seats seats) throws InterruptedException {
        Notebook notes = new Notebook(batch, takesRounds);
        for (long match = batch.start(); match < batch.end(); match++) {
            Note.Ending ending =
                    schedule.isForfeited(plan.pairOf(match)) ? Note.Ending.UNPLAYED : play(match, seats, notes);
            notes.addEnding(ending);
            if (ending.isForfeit()) {
                // It may be the third in a row, and then this pair's next match is not to be played.
                notes.send();
                schedule.awaitCounted(match);
            }
        }
        notes.send();
    }

    private Note.Ending play(long match, Seats seats, Notebook notes) {
        Plan.Pair pair = plan.pairOf(match);
        MatchSeeds seeds = MatchSeeds.of(plan, match, digest);
        GuardedSource first = new GuardedSource(() -> seats.start(pair.first(), seeds.first()));
        GuardedSource second = new GuardedSource(() -> seats.start(pair.second(), seeds.second()));
        Note.Ending ending = new Bout(plan, schedule, first, second, takesRounds ? notes : null).play();
        if (ending.first() != null) {
            seats.vacate(pair.first());
        }
        if (ending.second() != null) {
            seats.vacate(pair.second());
        }
        // An entrant may have left the thread interrupted, or swallowed an interrupt, so only the schedule is believed.
        Thread.interrupted();
        if (schedule.isStopped()) {
            throw new CancellationException("the tournament has stopped");
        }
        return ending;
    }
}
