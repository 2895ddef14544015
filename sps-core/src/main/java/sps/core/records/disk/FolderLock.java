package sps.core.records.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other programs out of a data folder. It is a file of its own, since the ledger is sometimes replaced. Readers
 * take it too: Windows will not replace a file that somebody has open.
 *
 * <p>A lock belongs to the whole process: a second one throws, and closing any channel to the file drops the first. So
 * the caller lets in one thread at a time.
 *
 * @param channel null in a folder that has no lock, and cannot be given one
 * @param isExclusive whether nobody else is reading
 */
public record FolderLock(@Nullable FileChannel channel, boolean isExclusive) implements Closeable {
    private static final Duration RETRY = Duration.ofMillis(1);

    /**
     * Waits for the lock, but not for ever, so that a suspended program cannot freeze everybody's game.
     *
     * @param mustWrite whether to fail in a folder that cannot be written, rather than share the lock
     * @param wouldWrite whether to keep readers out too
     */
    public static FolderLock take(Path folder, boolean mustWrite, boolean wouldWrite, Duration patience)
            throws IOException {
        Path file = folder.resolve("ledger.lock");
        FolderLock lock;
        try {
            lock = new FolderLock(FileChannel.open(file, CREATE, READ, WRITE), wouldWrite);
        } catch (IOException readOnly) {
            if (mustWrite) {
                throw readOnly;
            }
            lock = new FolderLock(
                    Files.isRegularFile(file) && Files.isReadable(file) ? FileChannel.open(file, READ) : null, false);
        }
        try {
            lock.await(patience);
            return lock;
        } catch (IOException refused) {
            lock.close();
            throw refused;
        }
    }

    private void await(Duration patience) throws IOException {
        long start = System.nanoTime();
        while (channel != null && channel.tryLock(0, Long.MAX_VALUE, !isExclusive) == null) {
            if (System.nanoTime() - start > patience.toNanos()) {
                throw new IOException("Another program keeps it locked");
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
