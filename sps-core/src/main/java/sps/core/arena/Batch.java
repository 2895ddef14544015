package sps.core.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import sps.core.rules.Shape;

/**
 * Consecutive matches for one worker, and its notes on them. These are sent a page at a time, so that the referee is seldom
 * woken. Few pages fit, so a worker that runs ahead of the referee waits instead of filling memory.
 */
final class Batch {
    static final int ROUNDS_PER_PAGE = 4096;
    private static final int PAGES = 4;

    /** The first match, and the one after the last. */
    final long start;

    final long end;
    final BlockingQueue<List<Note>> pages = new ArrayBlockingQueue<>(PAGES);

    /** Gains a permit whenever the referee has counted a forfeit of this batch. */
    final Semaphore countedForfeits = new Semaphore(0);

    private final byte[] shapes;
    private int used;
    private List<Note> page = new ArrayList<>();

    Batch(long start, long end, boolean takesRounds) {
        this.start = start;
        this.end = end;
        this.shapes = new byte[takesRounds ? 2 * ROUNDS_PER_PAGE : 0];
    }

    void addRound(Shape first, Shape second) {
        if (used == shapes.length) {
            closeStretch();
            send();
        }
        shapes[used++] = (byte) first.index();
        shapes[used++] = (byte) second.index();
    }

    void addEnding(Note.Ending ending) {
        closeStretch();
        page.add(ending);
    }

    private void closeStretch() {
        if (used > 0) {
            page.add(new Note.Stretch(Arrays.copyOf(shapes, used)));
            used = 0;
        }
    }

    /** Waits for room, and throws {@link CancellationException} if the tournament stops first. */
    void send() {
        try {
            // Offered first, since put refuses a thread that an entrant has left interrupted.
            if (!page.isEmpty() && !pages.offer(page)) {
                pages.put(page);
            }
            page = new ArrayList<>();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the worker was interrupted");
        }
    }
}
