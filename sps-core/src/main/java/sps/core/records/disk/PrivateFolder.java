package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Folders that only their owner may look into. */
public final class PrivateFolder {
    private PrivateFolder() {}

    /** Leaves a folder that exists as it is, also one that is a link, which some releases of Java would refuse. */
    public static void create(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** Writes a small file, and its folder if need be. Whatever happens, the file is the old one or the new one, whole. */
    public static void replace(Path file, String text) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        create(folder);
        Path draft = Files.createTempFile(folder, "new", ".tmp");
        try {
            Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
