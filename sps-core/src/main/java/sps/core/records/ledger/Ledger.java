package sps.core.records.ledger;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.records.disk.FolderLock;
import sps.core.records.disk.Lines;
import sps.core.records.disk.PrivateFolder;
import sps.core.records.disk.StoredTables;
import sps.core.records.disk.Trouble;
import sps.core.records.facts.Index;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;
import sps.core.records.older.Importer;
import sps.core.rules.InvalidInputException;

/**
 * One folder's people, matches and parties, in one file of checksummed lines. Making one touches nothing, and any number of
 * threads and processes may use the folder. The message of each failure is a sentence.
 */
public final class Ledger {
    private static final Object ONE_THREAD_AT_A_TIME = new Object();
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static long lastTime;

    /** What is done while the folder is locked. */
    @FunctionalInterface
    public interface Work<T> {
        /** Does it, and keeps nothing that it is given. */
        T on(OpenLedger ledger) throws IOException;
    }

    /** The people, as far as the ledger has been read. */
    public final People people = new People();

    /** Guarded by the lock. */
    @Nullable
    Index index;

    private final Supplier<Path> folder;

    /** The ledger as it would be, in a folder whose old files cannot be replaced by it, and what that was made of. */
    private byte[] image = new byte[0];

    private String imageOf = "";

    /** The folder is asked for when it is needed, and may throw {@link InvalidInputException}. */
    public Ledger(Supplier<Path> folder) {
        this.folder = folder;
    }

    /** Returns where everything is. */
    public Path folder() {
        return folder.get();
    }

    /** Returns the file, which may not exist. */
    public Path file() {
        return folder().resolve(Importer.LEDGER);
    }

    /** Returns the tables that its matches were played on. */
    public StoredTables tables() {
        return new StoredTables(folder());
    }

    /** Returns the time. It is never the same twice in one program, so that matches keep their order however fast they are played. */
    public static synchronized long now() {
        lastTime = Math.max(System.currentTimeMillis(), lastTime + 1);
        return lastTime;
    }

    /** Says whether nothing has ever been stored. */
    public boolean isMissing() {
        // In this order, as the old files go only once the ledger is there.
        return !Importer.hasWork(folder()) && !Files.exists(file());
    }

    /** Reads. It creates nothing in a folder that holds nothing. */
    public <T> T read(Work<T> work) throws IOException {
        return open(false, "Cannot read", work);
    }

    /** Reads for a caller who has no use for a checked exception, and throws {@link InvalidInputException} in its place. */
    public <T> T readOrRefuse(Work<T> work) {
        try {
            return read(work);
        } catch (IOException unreadable) {
            throw new InvalidInputException(String.valueOf(unreadable.getMessage()));
        }
    }

    /** Reads what can be done without; empty if that fails. The trouble is told when a match cannot be kept either. */
    public <T> Optional<T> tryToRead(Work<T> work) {
        try {
            return Optional.of(read(work));
        } catch (IOException | InvalidInputException unreadable) {
            return Optional.empty();
        }
    }

    /** Reads and writes, with nobody else in between. A failure's sentence begins with {@code failure} and the file. */
    public <T> T write(String failure, Work<T> work) throws IOException {
        return open(true, failure, work);
    }

    /** Returns whoever has a name now, or somebody new. Only where matches are stored does it read the ledger to find out. */
    public Person named(String name, boolean reads) {
        Optional<Person> stored = reads ? tryToRead(open -> open.named(name)) : Optional.empty();
        return stored.orElseGet(() -> people.named(name));
    }

    private <T> T open(boolean writes, String failure, Work<T> work) throws IOException {
        synchronized (ONE_THREAD_AT_A_TIME) {
            try {
                if (writes) {
                    PrivateFolder.create(folder());
                } else if (isMissing()) {
                    return work.on(new OpenLedger(this, new Lines(new byte[0]), null));
                }
                boolean hasOldFiles = Importer.hasWork(folder());
                try (FolderLock lock = FolderLock.take(folder(), writes, writes || hasOldFiles, PATIENCE)) {
                    if (hasOldFiles && !takeInOldFiles(lock, writes)) {
                        return work.on(new OpenLedger(this, new Lines(image), null));
                    }
                    try (FileChannel channel =
                            writes ? FileChannel.open(file(), CREATE, READ, WRITE) : FileChannel.open(file(), READ)) {
                        return work.on(new OpenLedger(this, new Lines(channel), writes ? channel : null));
                    }
                }
            } catch (IOException e) {
                throw Trouble.of(failure, file(), e);
            }
        }
    }

    /** Says whether they are gone. If not, a reader can do with the {@link #image}. */
    private boolean takeInOldFiles(FolderLock lock, boolean writes) throws IOException {
        try {
            if (lock.isExclusive() && (writes || !imageOf.equals(Importer.state(folder())))) {
                Importer.replaceOldFiles(folder());
                image = new byte[0];
                return true;
            }
        } catch (IOException unwritten) {
            if (writes) {
                throw unwritten;
            }
        }
        String state = Importer.state(folder());
        if (!imageOf.equals(state)) {
            ByteArrayOutputStream whole = new ByteArrayOutputStream();
            Importer.write(folder(), whole);
            image = whole.toByteArray();
            imageOf = state;
        }
        return false;
    }
}
