package sps.cli.review;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;
import sps.wording.Phrases;

/**
 * The row of a CSV file that names its columns.
 *
 * @param offset the characters before it
 * @param names in lower case, with an underscore between words
 */
record SheetHeader(int offset, int linesAbove, CSVFormat format, List<String> names) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_LINES_ABOVE = 20;
    private static final Pattern LINE_START = Pattern.compile("(?<=^|\\n|\\r(?!\\n))\uFEFF?");

    /** Reads a row from each of the first lines with each separator, and takes the one with most of the columns. */
    static SheetHeader in(String start) {
        List<SheetHeader> tries = new ArrayList<>();
        CSVFormat.Builder formats = CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true);
        Matcher line = LINE_START.matcher(start);
        for (int above = 0; above <= MOST_LINES_ABOVE && line.find(); above++) {
            for (char separator : SEPARATORS) {
                CSVFormat format = formats.setDelimiter(separator).get();
                tries.add(new SheetHeader(line.end(), above, format, firstRow(start.substring(line.end()), format)));
            }
        }
        return tries.stream()
                .filter(row -> row.known() > 1)
                .max(Comparator.comparingLong(SheetHeader::known))
                .orElseThrow(() -> new InvalidInputException("It is not a round log: no header names the columns "
                        + Phrases.listed(Column.NEEDED, "and") + ". A log is CSV in UTF-8, as --log writes it."));
    }

    private long known() {
        return Column.HEADINGS.stream().filter(names::contains).count();
    }

    private static List<String> firstRow(String text, CSVFormat format) {
        try (CSVParser rows = CSVParser.parse(text, format)) {
            return rows.stream()
                    .limit(1)
                    .flatMap(CSVRecord::stream)
                    .map(heading -> CharMatcher.whitespace().collapseFrom(Ascii.toLowerCase(Typed.trim(heading)), '_'))
                    .toList();
        } catch (IOException | UncheckedIOException notARow) {
            return List.of();
        }
    }
}
