package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The hall of fame's bytes, shared safely between threads and processes. */
public final class LockedFile {
    // Locks belong to the whole process: a second one throws, and closing any channel to the file drops the first.
    private static final Object ONE_CHANNEL_AT_A_TIME = new Object();
    private static final Duration RETRY = Duration.ofMillis(1);

    private final Path path;
    private final Duration patience;

    public LockedFile(Path path, Duration patience) {
        this.path = path;
        this.patience = patience;
    }

    /** Returns where the file is. */
    public Path path() {
        return path;
    }

    /** Reads only the file's two ends, so saving takes no longer as it grows. */
    public void append(String line) throws IOException {
        Path folder = path.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        synchronized (ONE_CHANNEL_AT_A_TIME) {
            try (FileChannel channel = FileChannel.open(path, CREATE, READ, WRITE)) {
                FileLock lock = lock(channel, false);
                long size = channel.size();
                Header.requireUsable(text(channel, 0, Header.PEEK_BYTES));
                ByteBuffer bytes = UTF_8.encode(lead(channel, size) + line + "\n");
                while (bytes.hasRemaining()) {
                    channel.write(bytes, size + bytes.position());
                }
                // Others need not wait for the disk.
                lock.release();
                channel.force(false);
            }
        }
    }

    /** A line that was cut off is closed first, or it would swallow the new one. */
    private static String lead(FileChannel channel, long size) throws IOException {
        if (size == 0) {
            return Header.CURRENT + "\n";
        }
        return text(channel, size - 1, 1).equals("\n") ? "" : "\n";
    }

    /** Returns the whole file, or nothing if there is none. */
    public String read() throws IOException {
        synchronized (ONE_CHANNEL_AT_A_TIME) {
            try (FileChannel channel = FileChannel.open(path, READ)) {
                lock(channel, true);
                Header.requireUsable(text(channel, 0, Header.PEEK_BYTES));
                return text(channel, 0, (int) Math.min(channel.size(), Integer.MAX_VALUE));
            } catch (NoSuchFileException nothingSavedYet) {
                return "";
            }
        }
    }

    /** Gives up in the end, so that a suspended writer cannot freeze everybody's game. */
    private FileLock lock(FileChannel channel, boolean shared) throws IOException {
        long start = System.nanoTime();
        do {
            FileLock lock = channel.tryLock(0, Long.MAX_VALUE, shared);
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(RETRY.toNanos());
        } while (Duration.ofNanos(System.nanoTime() - start).compareTo(patience) < 0);
        throw new IOException("Another program keeps it locked");
    }

    private static String text(FileChannel channel, long from, int most) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(most);
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = channel.read(bytes, from + bytes.position());
        }
        return new String(bytes.array(), 0, bytes.position(), UTF_8);
    }
}
