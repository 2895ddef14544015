package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts a file error into words, since the JDK's message is often just the path. */
public final class Causes {
    private Causes() {}

    /** Returns a clause without a full stop. */
    public static String of(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "No such file or folder";
        }
        if (error instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (error instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is not a folder";
        }
        String reason = error instanceof FileSystemException named ? named.getReason() : error.getMessage();
        return Objects.requireNonNullElse(reason, error.getClass().getSimpleName());
    }
}
