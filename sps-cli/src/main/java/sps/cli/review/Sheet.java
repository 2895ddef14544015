package sps.cli.review;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.io.CharStreams;
import com.google.common.primitives.Longs;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import sps.cli.export.Csv;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;
import sps.wording.Phrases;

/** The rows of a CSV file, one at a time, as sps wrote them or a spreadsheet saved them again. */
@SuppressWarnings("EnumOrdinal") // A map would take a twentieth of the time of a long review.
final class Sheet {
    /** Past this a quote was left open, and the parser would take the rest of the file into memory. */
    private static final int LONGEST_ROW = 1 << 16;

    private static final Pattern WHOLE_WITH_DECIMALS = Pattern.compile("[.,]00?$");

    private final Metered source;
    private final SheetHeader header;
    private final int[] places = new int[Column.values().length];
    private final CSVParser parser;
    private final Iterator<CSVRecord> rows;
    private long line;
    private @Nullable CSVRecord row;

    /** Reads up to the header, which of the first rows names most of the known columns. Titles above it are passed over. */
    Sheet(Reader text) throws IOException {
        BufferedReader whole = new BufferedReader(text);
        whole.mark(LONGEST_ROW);
        CharBuffer start = CharBuffer.allocate(LONGEST_ROW);
        int read = 0;
        while (start.hasRemaining() && read >= 0) {
            read = whole.read(start);
        }
        whole.reset();
        header = SheetHeader.in(start.flip().toString());
        CharStreams.skipFully(whole, header.offset());
        source = new Metered(whole);
        parser = header.format().parse(source);
        rows = parser.iterator();
        // The header is a row too.
        next();
        List<String> names = header.names();
        for (Column column : Column.values()) {
            int at = names.indexOf(column.toString());
            if (at != names.lastIndexOf(column.toString())) {
                throw fault("The header has the column " + column + " twice.");
            }
            places[column.ordinal()] = at;
        }
        List<String> lacking =
                Column.NEEDED.stream().filter(name -> !names.contains(name)).toList();
        if (!lacking.isEmpty()) {
            throw fault("The header lacks " + Phrases.listed(lacking, "and") + ".");
        }
    }

    /** Moves to the next row that holds anything, and says whether there was one. */
    boolean next() throws IOException {
        try {
            do {
                source.unclaimed = 0;
                line = header.linesAbove() + parser.getCurrentLineNumber() + 1;
                row = rows.hasNext() ? rows.next() : null;
            } while (row != null && isBlank(row, 0));
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw fault("A quote is not closed, or stands in the middle of a cell.");
            }
            throw requireNonNull(e.getCause());
        }
        if (row != null && !isBlank(row, header.names().size())) {
            throw fault("It has more cells than the header. A cell that holds the separator needs quotes.");
        }
        return row != null;
    }

    private static boolean isBlank(CSVRecord row, int from) {
        for (int column = from; column < row.size(); column++) {
            if (!Typed.trim(row.get(column)).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private boolean has(Column column) {
        return places[column.ordinal()] >= 0;
    }

    /** Reads a cell that may be empty, of a column that may be missing. */
    Optional<String> filled(Column column) {
        CSVRecord cells = requireNonNull(row);
        int at = places[column.ordinal()];
        String cell = has(column) && at < cells.size() ? Typed.trim(cells.get(at)) : "";
        return cell.isEmpty() ? Optional.empty() : Optional.of(Csv.unguarded(cell));
    }

    /** Reads a cell that must be filled, unless its column is missing. */
    Optional<String> text(Column column) {
        Optional<String> cell = filled(column);
        if (cell.isEmpty() && has(column)) {
            throw fault("Its " + column + " is missing. If the row was cut short, or is no round, delete it.");
        }
        return cell;
    }

    /** Takes 7.0 and 7,00 for 7, but not 7.000, which is seven thousand in many countries. A missing column gives 0. */
    long count(Column column) {
        String cell = text(column).orElse("0");
        Long number = Longs.tryParse(cell);
        if (number == null) {
            number = Longs.tryParse(WHOLE_WITH_DECIMALS.matcher(cell).replaceFirst(""));
        }
        if (number == null || (number < 1 && has(column))) {
            throw fault("Its " + column + " is " + quoted(cell) + ", and must be a count from 1, in plain digits.");
        }
        return number;
    }

    static String quoted(String cell) {
        return "'" + Ascii.truncate(cell, 60, "...") + "'";
    }

    long line() {
        return line;
    }

    InvalidInputException fault(String cause) {
        return new InvalidInputException("Line " + line + ": " + cause);
    }

    /** Counts what has been read since the last row. */
    private final class Metered extends FilterReader {
        private long unclaimed;

        Metered(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (unclaimed > LONGEST_ROW) {
                throw fault("The row is too long. Is a quote left open?");
            }
            int read = super.read(buffer, offset, length);
            unclaimed += read;
            return read;
        }
    }
}
