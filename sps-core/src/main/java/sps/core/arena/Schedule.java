package sps.core.arena;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Shares out the matches until the tournament stops. Workers meet here once a batch, never once a round or a match. */
final class Schedule {
    /** How far play may run ahead of counting: enough to keep workers busy behind one slow match. */
    private static final int BATCHES_AHEAD = 256;

    /** The batches that have been claimed and not yet counted, in match order. */
    final BlockingQueue<Batch> handedOut;

    final boolean takesRounds;
    volatile boolean isStopped;
    private final Plan plan;
    private long next;

    Schedule(Plan plan, boolean takesRounds) {
        this.plan = plan;
        this.takesRounds = takesRounds;
        this.handedOut = new ArrayBlockingQueue<>(BATCHES_AHEAD + 2 * plan.threads());
    }

    /** Returns the next matches to play, or null if none are left. */
    @Nullable
    synchronized Batch claim(int wanted) throws InterruptedException {
        long left = plan.totalMatches() - next;
        if (left == 0 || isStopped) {
            return null;
        }
        // Batches shrink near the end, so that the workers finish together.
        long size = Math.min(wanted, 1 + left / (4L * plan.threads()));
        Batch batch = new Batch(next, next + size, takesRounds);
        next = batch.end;
        handedOut.put(batch);
        return batch;
    }
}
