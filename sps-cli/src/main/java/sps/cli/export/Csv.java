package sps.cli.export;

import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Writes RFC 4180 rows in which no text can be taken for a formula. */
public final class Csv {
    private Csv() {}

    /** Pass numbers as numbers: only strings are guarded, so a negative number stays one. */
    public static void row(Appendable out, List<?> cells) throws IOException {
        CSVFormat.RFC4180.printRecord(out, cells.stream().map(Csv::defused).toArray());
    }

    private static Object defused(Object cell) {
        return cell instanceof String text && !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0
                ? "'" + text
                : cell;
    }
}
