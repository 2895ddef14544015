package sps.core.arena;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.List;
import java.util.concurrent.CancellationException;
import sps.core.internal.Sha256;

/** Plays batches of matches on one thread, until none are left. */
final class Worker {
    /** Long enough that claiming a batch costs nothing beside it, and short enough to keep progress smooth. */
    private static final long BATCH_NANOS = 10_000_000;

    private static final int MAX_BATCH = 1024;

    private final Plan plan;
    private final Schedule schedule;
    private final Scoreboard scoreboard;
    private final List<GuardedSeat> seats;
    private final MessageDigest digest = Sha256.newDigest();

    Worker(Plan plan, Schedule schedule, Scoreboard scoreboard) {
        this.plan = plan;
        this.schedule = schedule;
        this.scoreboard = scoreboard;
        this.seats = plan.entrants().stream().map(GuardedSeat::new).toList();
    }

    /** The clock decides only how matches are shared out, which no result depends on. */
    void playBatches() throws InterruptedException {
        long largest = schedule.takesRounds ? Math.min(MAX_BATCH, Batch.ROUNDS_PER_PAGE / plan.rounds()) : MAX_BATCH;
        int size = 1;
        try {
            for (Batch batch = schedule.claim(size); batch != null; batch = schedule.claim(size)) {
                long began = System.nanoTime();
                play(batch);
                long fitting = (batch.end - batch.start) * BATCH_NANOS / (1 + System.nanoTime() - began);
                size = (int) Math.max(1, Math.min(Math.min(fitting, 2L * size), largest));
            }
        } finally {
            seats.forEach(GuardedSeat::vacate);
        }
    }

    private void play(Batch batch) throws InterruptedException {
        for (long match = batch.start; match < batch.end; match++) {
            Note.Ending ending = scoreboard.isForfeited(match) ? Note.Ending.UNPLAYED : play(match, batch);
            batch.addEnding(ending);
            if (ending.isForfeit()) {
                // It may be the third in a row, and then this pair's next match is not to be played.
                batch.send();
                batch.countedForfeits.acquire();
            }
        }
        batch.send();
    }

    private Note.Ending play(long match, Batch batch) {
        Plan.Pair pair = plan.pairOf(match);
        GuardedSeat first = seats.get(pair.first());
        GuardedSeat second = seats.get(pair.second());
        // A one-way hash, because a bot could run a mere mixing function backwards and find its opponent's seed.
        ByteBuffer seeds = ByteBuffer.wrap(digest.digest(plan.identityOf(match)));
        first.start(plan, seeds.getLong());
        second.start(plan, seeds.getLong());
        Note.Ending ending = new Bout(plan, schedule, first, second, batch).play();
        // An entrant may have left the thread interrupted, or swallowed an interrupt, so only the schedule is believed.
        Thread.interrupted();
        if (schedule.isStopped) {
            throw new CancellationException("the tournament has stopped");
        }
        return ending;
    }
}
