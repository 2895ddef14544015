package sps.core.records.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** A file of rows, shared safely between threads and processes. */
public final class LockedFile {
    // Locks belong to the whole process: a second one throws, and closing any channel to the file drops the first.
    private static final Object ONE_CHANNEL_AT_A_TIME = new Object();
    private static final Duration RETRY = Duration.ofMillis(1);
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    @FunctionalInterface
    interface Work {
        void on(OpenFile file) throws IOException;
    }

    private final Path path;
    private final Header header;
    private final Duration patience;

    /** Touches nothing yet. */
    public LockedFile(Path path, Header header) {
        this(path, header, PATIENCE);
    }

    /** Takes how long to wait for another program's lock. */
    public LockedFile(Path path, Header header, Duration patience) {
        this.path = path;
        this.header = header;
        this.patience = patience;
    }

    /** Returns where the file is. */
    public Path path() {
        return path;
    }

    Header header() {
        return header;
    }

    /** Adds a line, and returns when it is on the disk. */
    public void append(String line) throws IOException {
        write(file -> file.append(line));
    }

    /** Says whether any line has the name that is to change. The message of a failure is a sentence. */
    boolean holds(Renaming renaming) throws IOException {
        AtomicBoolean found = new AtomicBoolean();
        read(file -> file.forEachLine((line, number) -> found.set(found.get() || renaming.concerns(line, header))));
        return found.get();
    }

    /** Changes a name in every line. The message of a failure is a sentence. */
    void mend(Renaming renaming) throws IOException {
        change(file -> RowRewrite.apply(
                file, fields -> renaming.applyTo(fields, header), line -> renaming.clears(line, header)));
    }

    /** Works on the file, and says whether there is one. The message of a failure is a sentence. */
    boolean change(Work work) throws IOException {
        try {
            boolean exists = Files.exists(path);
            if (exists) {
                write(work);
            }
            return exists;
        } catch (IOException e) {
            throw Trouble.of("Cannot change", path, e);
        }
    }

    void write(Work work) throws IOException {
        write(work, true);
    }

    /** Writes, and does not wait for the disk. */
    void hold(Work work) throws IOException {
        write(work, false);
    }

    private void write(Work work, boolean durably) throws IOException {
        PrivateFolder.create(path.resolveSibling(""));
        synchronized (ONE_CHANNEL_AT_A_TIME) {
            try (FileChannel channel = FileChannel.open(path, CREATE, READ, WRITE)) {
                FileLock lock = lock(channel, false);
                work.on(new OpenFile(path, channel, header));
                // Others need not wait for the disk.
                lock.release();
                if (durably) {
                    channel.force(false);
                }
            }
        }
    }

    /** Does nothing if there is no file. The message of a failure is a sentence. */
    void read(Work work) throws IOException {
        synchronized (ONE_CHANNEL_AT_A_TIME) {
            try (FileChannel channel = FileChannel.open(path, READ)) {
                lock(channel, true);
                work.on(new OpenFile(path, channel, header));
            } catch (NoSuchFileException nothingSavedYet) {
                // There are no lines to read.
            } catch (IOException e) {
                throw Trouble.of("Cannot read", path, e);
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
}
