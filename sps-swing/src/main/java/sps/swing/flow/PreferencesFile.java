package sps.swing.flow;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;
import java.util.function.UnaryOperator;
import sps.core.host.Records;
import sps.swing.flow.Preferences.Size;

/** Keeps the {@link Preferences} beside the hall of fame. */
public final class PreferencesFile {
    private static final String NAME = "window.properties";
    private static final String FORMAT = "1";
    private static final int MOST_BYTES = 4096;

    private PreferencesFile() {}

    /** Reads them. A file that is missing, damaged or of another format gives the defaults. */
    public static Preferences read(Records records) {
        try {
            Properties stored = load(records.folder().resolve(NAME));
            if (!FORMAT.equals(stored.getProperty("format"))) {
                return Preferences.DEFAULTS;
            }
            Size size = new Size(number(stored, "width"), number(stored, "height"), flag(stored, "maximised"));
            return new Preferences(flag(stored, "dark"), flag(stored, "animated"), size);
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return Preferences.DEFAULTS;
        }
    }

    /** Stores one change, and leaves the rest as it is on the disk, where another window may have changed it. */
    static Preferences change(Records records, UnaryOperator<Preferences> change) throws IOException {
        Preferences changed = change.apply(read(records));
        List<String> lines = List.of(
                "format=" + FORMAT,
                "dark=" + changed.dark(),
                "animated=" + changed.animated(),
                "width=" + changed.size().width(),
                "height=" + changed.size().height(),
                "maximised=" + changed.size().maximised());
        Path draft = Files.createTempFile(records.makeFolder(), "window", ".tmp");
        try {
            Files.writeString(draft, String.join("\n", lines) + "\n");
            Files.move(draft, draft.resolveSibling(NAME), StandardCopyOption.ATOMIC_MOVE);
            return changed;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Properties load(Path file) throws IOException {
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(new ByteArrayInputStream(in.readNBytes(MOST_BYTES)));
        }
        return stored;
    }

    private static boolean flag(Properties stored, String key) {
        return switch (stored.getProperty(key, "").strip()) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException(key + " is neither true nor false");
        };
    }

    private static int number(Properties stored, String key) {
        return Integer.parseInt(stored.getProperty(key, "").strip());
    }
}
