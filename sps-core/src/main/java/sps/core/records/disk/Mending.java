package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Changes or removes rows without moving any other. The new row is appended, and only then is the old one painted over
 * with spaces, so a kill at any moment loses nothing. Putting a new file in the old one's place would lose the game of
 * a program that has the old one open and is waiting for its lock.
 */
final class Mending {
    private static final Pattern LINE = Pattern.compile("[^\r\n]+");

    /** Ends a new row until its old one has gone, so that a second try after a kill does not copy it again. */
    private static final String UNSETTLED = "\t";

    private record Change(long start, int length, List<String> fields) {}

    private final OpenFile file;
    private final List<Change> changes = new ArrayList<>();
    private final Map<List<String>, Integer> unsettledRows = new HashMap<>();
    private final List<Long> marks = new ArrayList<>();

    private Mending(OpenFile file) {
        this.file = file;
    }

    /** {@code change} gives a row's new fields, or none to remove it. */
    static void apply(OpenFile file, int fieldCount, UnaryOperator<List<String>> change) throws IOException {
        Mending mending = new Mending(file);
        // One character for each byte, so that a place in the text is a place in the file.
        Matcher lines = LINE.matcher(new String(file.bytes(), ISO_8859_1));
        while (lines.find()) {
            String line = lines.group().stripTrailing();
            int start = Row.start(line, fieldCount);
            Optional<List<String>> row = start < 0
                    ? Optional.empty()
                    : Row.fields(new String(line.substring(start).getBytes(ISO_8859_1), UTF_8));
            if (row.isEmpty()) {
                continue;
            }
            List<String> changed = change.apply(row.get());
            if (!changed.equals(row.get())) {
                mending.changes.add(new Change(lines.start() + start, line.length() - start, changed));
            } else if (lines.group().endsWith(UNSETTLED)) {
                mending.unsettledRows.merge(changed, 1, Integer::sum);
                mending.marks.add(lines.end() - 1L);
            }
        }
        mending.write();
    }

    private void write() throws IOException {
        for (Change change : changes) {
            if (!change.fields().isEmpty() && unsettledRows.merge(change.fields(), -1, Integer::sum) < 0) {
                marks.add(file.append(Row.of(change.fields()) + UNSETTLED) - 1);
            }
        }
        file.awaitDisk();
        for (Change change : changes) {
            paintOver(change.start(), change.length());
        }
        file.awaitDisk();
        for (long mark : marks) {
            paintOver(mark, 1);
        }
    }

    private void paintOver(long start, int length) throws IOException {
        file.write(start, " ".repeat(length).getBytes(UTF_8));
    }
}
