package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Path;

/** A failure whose message is already a sentence that names the file and the cause. */
public final class Trouble extends IOException {
    private static final long serialVersionUID = 1L;

    private Trouble(String sentence, Throwable cause) {
        super(sentence, cause);
    }

    /** Words a failure after an opening such as "Cannot read", unless it has been worded further in. */
    public static Trouble of(String opening, Path file, IOException failure) {
        return failure instanceof Trouble worded
                ? worded
                : new Trouble(opening + " " + file + ": " + Causes.of(failure) + ".", failure);
    }
}
