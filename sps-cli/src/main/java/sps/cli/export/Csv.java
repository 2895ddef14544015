package sps.cli.export;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import sps.cli.terminal.Output;

/** Writes RFC 4180 rows in which no text can be taken for a formula. */
public final class Csv {
    private static final String SIGNS = "-=+@－＝＋＠";
    private static final CharMatcher ANY_SIGN = CharMatcher.anyOf(SIGNS);

    private static final String BEFORE_SIGN = "(?=[\\s\\p{Z}\"]*+[" + SIGNS + "])";

    /** In many countries a spreadsheet splits at semicolons, and then quotes in the middle of a line protect nothing. */
    private static final Pattern FORMULA_START = Pattern.compile("(?:^|[;\\t\\r\\n])" + BEFORE_SIGN);

    private static final Pattern GUARD = Pattern.compile("(^|[;\\t\\r\\n])'" + BEFORE_SIGN);

    private Csv() {}

    /** Pass numbers as numbers: only strings are guarded, so a negative number stays one. */
    public static void row(Appendable out, List<?> cells) throws IOException {
        CSVFormat.RFC4180.printRecord(out, cells.stream().map(Csv::defused).toArray());
    }

    /** Prints the fields' names, and then a row for each item.  */
    public static <T> void print(Output out, List<T> items, Map<String, Function<T, ?>> fields) {
        try {
            row(out.writer(), List.copyOf(fields.keySet()));
            for (T item : items) {
                row(
                        out.writer(),
                        fields.values().stream().map(field -> field.apply(item)).toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes the apostrophes out again that {@link #row} put in. */
    public static String unguarded(String cell) {
        return cell.indexOf('\'') < 0 ? cell : GUARD.matcher(cell).replaceAll("$1");
    }

    private static Object defused(Object cell) {
        return cell instanceof String text && ANY_SIGN.matchesAnyOf(text)
                ? FORMULA_START.matcher(text).replaceAll("$0'")
                : cell;
    }
}
