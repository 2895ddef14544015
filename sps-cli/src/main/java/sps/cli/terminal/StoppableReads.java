package sps.cli.terminal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Reads on a thread of its own, so that the wait can be given up: on Windows nothing ends a read from outside. */
final class StoppableReads {
    private static final long RETRY_NANOS = 10_000_000;

    private final ReadableByteChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    private final Semaphore finished = new Semaphore(0);
    private volatile @Nullable Exception failure;
    private volatile boolean stopped;

    StoppableReads(ReadableByteChannel channel) {
        this.channel = channel;
    }

    /** Waits for some bytes, which last until the next call. There are none at the end, or once stopped. */
    ByteBuffer next() throws IOException {
        if (!stopped) {
            inBackground(this::read);
            finished.acquireUninterruptibly();
        }
        if (stopped) {
            return ByteBuffer.allocate(0);
        }
        if (failure instanceof IOException failed) {
            throw failed;
        } else if (failure instanceof Failure refused) {
            throw refused;
        }
        return buffer.flip();
    }

    private void read() {
        buffer.clear();
        try {
            // Nothing read means that whoever started us left the stream non-blocking.
            while (channel.read(buffer) == 0) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
        } catch (IOException | Failure e) {
            failure = e;
        } finally {
            finished.release();
        }
    }

    boolean isStopped() {
        return stopped;
    }

    /** Ends the wait, from any thread. */
    void stop() {
        if (!stopped) {
            stopped = true;
            finished.release();
            // Where closing does end the read, Java exits sooner for it.
            inBackground(this::close);
        }
    }

    private void close() {
        try {
            channel.close();
        } catch (IOException alreadyUnusable) {
            // Which is all that closing was for.
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "standard input");
        thread.setDaemon(true);
        thread.start();
    }
}
