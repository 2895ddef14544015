package sps.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;

/** Where {@code --report} goes. It is checked before a long run, and an older report stays until the new one is due. */
public final class ReportFile {
    private final File file;

    private ReportFile(File file) {
        this.file = file;
    }

    /** Refuses a place that the report could not or should not go. */
    public static ReportFile check(File file, @Nullable File log) {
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
            if (log != null && file.getCanonicalFile().equals(log.getCanonicalFile())) {
                throw refusal(file, "the log goes there");
            }
        } catch (IOException e) {
            throw refusal(file, String.valueOf(e.getMessage()));
        }
        return new ReportFile(file);
    }

    private static InvalidInputException refusal(File file, String cause) {
        return new InvalidInputException("Cannot write the report " + file + ": " + cause + ".");
    }

    /** Returns whether it worked. A failure is only told, so that the results are still printed. */
    public boolean write(String page, Consumer<String> warn) {
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(page.getBytes(UTF_8));
            return true;
        } catch (IOException e) {
            warn.accept("Cannot write the report " + file + ": " + e.getMessage() + ".");
            return false;
        }
    }
}
