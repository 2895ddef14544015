package sps.core.records.disk;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sps.core.internal.Checksum;

/** One line of a stored file: a checksum, then a fixed number of fields, with tabs between. */
public final class Row {
    private static final int CHECKSUM_DIGITS = 8;

    private Row() {}

    /** Returns the line for some fields, which hold no tab or line break. */
    public static String of(List<String> fields) {
        String joined = String.join("\t", fields);
        return Checksum.of(joined) + "\t" + joined;
    }

    /**
     * Reads every row of a file.
     *
     * @param reader takes a row's fields, and says whether they made sense
     * @return a sentence for each damaged line
     */
    public static List<String> readAll(LockedFile file, String text, Predicate<List<String>> reader) {
        List<String> warnings = new ArrayList<>();
        String header = file.header().current();
        // An editor may have added a byte order mark, carriage returns, blank lines or trailing spaces.
        Iterator<String> lines =
                text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (line.isEmpty() || line.equals(header)) {
                continue;
            }
            int start = start(line, file.header().fields());
            Optional<List<String>> fields = start < 0 ? Optional.empty() : fields(line.substring(start));
            boolean read = fields.isPresent() && reader.test(fields.get());
            if (!read || start > 0) {
                warnings.add("Line " + number + " of " + file.path() + " is damaged, and "
                        + (read ? "only the game at its end could be read." : "was skipped."));
            }
        }
        return warnings;
    }

    /** Counts back from the end of a line, so that a row is found even when wreckage precedes it; -1 if too short. */
    static int start(String line, int fields) {
        int tab = line.length();
        for (int i = 0; i < fields && tab >= 0; i++) {
            tab = line.lastIndexOf('\t', tab - 1);
        }
        return Math.max(-1, tab - CHECKSUM_DIGITS);
    }

    /** Takes a line from its {@link #start}; empty if it is damaged. */
    static Optional<List<String>> fields(String row) {
        String joined = row.substring(CHECKSUM_DIGITS + 1);
        return row.startsWith(Checksum.of(joined)) ? Optional.of(List.of(joined.split("\t", -1))) : Optional.empty();
    }
}
