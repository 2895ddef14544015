package sps.core.records.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Puts a new file in an old one's place. Whatever happens, the file is the one or the other, whole. */
public final class Replacement {
    private static final int BUFFER_BYTES = 1 << 16;

    /** Writes the new file. */
    @FunctionalInterface
    public interface Contents {
        /** Writes it all, and leaves the old one closed, or Windows would not replace it. */
        void writeTo(OutputStream out) throws IOException;
    }

    private Replacement() {}

    /** Replaces the ledger, with the folder's lock held. Its draft is always the same, so that no name stays in one that a kill has left. */
    public static void ofLedger(Path file, Contents contents) throws IOException {
        of(file, file.resolveSibling("ledger.new"), contents);
    }

    /** Writes a draft, and returns when it is on the disk in the file's place. */
    public static void of(Path file, Path draft, Contents contents) throws IOException {
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
                contents.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            Files.deleteIfExists(draft);
            throw failure;
        }
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().resolveSibling(""), READ)) {
            folder.force(true);
        } catch (IOException notOnWindows) {
            // There a folder cannot be opened, and the file system logs the move itself.
        }
    }
}
