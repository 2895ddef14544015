package sps.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import sps.core.rules.InvalidInputException;

/** Where {@code --report} goes. It is checked before a long run, and an older report stays until the new one is whole. */
public final class ReportFile {
    private final File file;

    /** Refuses a place that the report could not go, a file that is no report, and the files in use, for each of which the map has the reason. */
    public ReportFile(File file, Map<File, String> inUse) {
        this.file = file;
        File absolute = file.getAbsoluteFile();
        File folder = absolute.getParentFile();
        if (absolute.isDirectory() || folder == null) {
            throw refusal(file, "it is a folder");
        }
        if (!folder.isDirectory()) {
            throw refusal(file, "there is no folder " + folder);
        }
        if (!(file.exists() ? file : folder).canWrite()) {
            throw refusal(file, "permission denied");
        }
        try {
            for (Map.Entry<File, String> other : inUse.entrySet()) {
                if (isSame(file, other.getKey())) {
                    throw refusal(file, other.getValue());
                }
            }
            if (file.isFile() && file.length() > 0 && !isAReport(file)) {
                throw refusal(file, "it holds something that is not a report of sps. Choose a new file");
            }
        } catch (IOException e) {
            throw refusal(file, String.valueOf(e.getMessage()));
        }
    }

    /** Every release's pages have such a title in their first lines. */
    private static boolean isAReport(File file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes(300), UTF_8).matches("(?s)<!DOCTYPE html>.*<title>sps[: ].*");
        }
    }

    private static boolean isSame(File one, File other) throws IOException {
        return (one.exists() && other.exists())
                ? Files.isSameFile(one.toPath(), other.toPath())
                : one.getCanonicalFile().equals(other.getCanonicalFile());
    }

    private static InvalidInputException refusal(File file, String cause) {
        return new InvalidInputException("Cannot write the report " + file + ": " + cause + ".");
    }

    /** Returns whether it worked. A failure is only told, so that the results are still printed. */
    public boolean write(String page, Consumer<String> warn) {
        try {
            File target = file.getCanonicalFile();
            // A device or a pipe has nothing to lose, and must stay what it is.
            if ((file.exists() && !file.isFile()) || !target.getParentFile().canWrite()) {
                try (OutputStream out = new FileOutputStream(file)) {
                    out.write(page.getBytes(UTF_8));
                }
            } else {
                replace(target.toPath(), page);
            }
            return true;
        } catch (IOException e) {
            warn.accept("Cannot write the report " + file + ": " + e.getMessage() + ".");
            return false;
        }
    }

    /** Writes beside the old report and then takes its place, so that a full disk costs only the new one. */
    private static void replace(Path target, String page) throws IOException {
        Path draft = target.resolveSibling(".sps-report-" + UUID.randomUUID());
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                out.write(page.getBytes(UTF_8));
                out.getFD().sync();
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
