package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * Changes or removes rows without moving any other. The new row is appended, and only then is the old one painted over
 * with spaces, so a kill at any moment loses nothing. Putting a new file in the old one's place would lose the game of
 * a program that has the old one open and is waiting for its lock.
 *
 * <p>A new row is marked as {@linkplain Line#UNSETTLED unsettled} until its old one has gone, so that a second try does
 * not copy it again. Paint begins with that mark too, so whatever was half written is known, and is cleared.
 */
final class RowRewrite {
    private record Stretch(long start, int length) {}

    private final OpenFile file;
    private final UnaryOperator<List<String>> change;
    private final List<Stretch> obsolete = new ArrayList<>();
    private final LongStream.Builder marks = LongStream.builder();

    /** By fingerprint, how many new rows an earlier try left in the hall of fame. */
    private final Map<Long, Integer> copied = new HashMap<>();

    /** By its identity, where the last unsettled copy of a journal's row is. */
    private final Map<Long, Long> lastCopy = new HashMap<>();

    private RowRewrite(OpenFile file, UnaryOperator<List<String>> change) {
        this.file = file;
        this.change = change;
    }

    /**
     * Mends a file.
     *
     * @param change gives a row's new fields, or none to remove it
     * @param clears says whether a line's wreckage is to go
     */
    static void apply(OpenFile file, UnaryOperator<List<String>> change, Predicate<Line> clears) throws IOException {
        RowRewrite rewrite = new RowRewrite(file, change);
        file.forEachLine((line, number) -> rewrite.noteEarlierTry(line));
        long size = file.size();
        try {
            file.forEachLine((line, number) -> rewrite.copy(line, clears.test(line)));
        } catch (IOException e) {
            file.cutTo(size);
            throw e;
        }
        rewrite.settle();
    }

    private void noteEarlierTry(Line line) {
        if (!line.hasRow() || !line.isUnsettled()) {
            return;
        }
        marks.add(line.mark());
        if (file.header() == Header.JOURNAL) {
            lastCopy.put(file.header().identity(line.fields()), line.offset());
        } else if (change.apply(line.fields()).equals(line.fields())) {
            copied.merge(Row.fingerprint(line.fields()), 1, Integer::sum);
        }
    }

    private void copy(Line line, boolean clearsWreckage) throws IOException {
        if (clearsWreckage || (line.isUnsettled() && !line.hasRow())) {
            obsolete.add(new Stretch(line.offset(), line.rowStart()));
            marks.add(line.offset());
        }
        if (!line.hasRow()) {
            return;
        }
        List<String> changed = hasBeenCopied(line) ? List.of() : change.apply(line.fields());
        if (changed.equals(line.fields())) {
            return;
        }
        obsolete.add(new Stretch(line.offset() + line.rowStart(), line.bytes().length() - line.rowStart()));
        if (!changed.isEmpty() && !takesAnEarlierCopy(changed)) {
            marks.add(file.append(Line.UNSETTLED + Row.of(changed)));
        }
    }

    /** The journal's rows are known by their ids, whatever change it was that was cut short. */
    private boolean hasBeenCopied(Line line) {
        return !lastCopy.isEmpty() && lastCopy.getOrDefault(file.header().identity(line.fields()), 0L) > line.offset();
    }

    /** Two games in the hall of fame can be alike in every field, so they are counted. */
    private boolean takesAnEarlierCopy(List<String> changed) {
        long row = Row.fingerprint(changed);
        return copied.containsKey(row) && copied.merge(row, -1, Integer::sum) >= 0;
    }

    private void settle() throws IOException {
        file.awaitDisk();
        for (Stretch stretch : obsolete) {
            file.write(stretch.start(), Line.UNSETTLED + " ".repeat(stretch.length() - 1));
        }
        file.awaitDisk();
        for (long mark : marks.build().toArray()) {
            file.write(mark, " ");
        }
    }
}
