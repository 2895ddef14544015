package sps.core.records.disk;

import java.util.List;

/**
 * Any line of a stored file, sound or not. An editor may have added a byte order mark, or spaces at either end.
 *
 * @param offset where it begins in the file
 * @param bytes a character for each byte, without the line ending, so that a place in it is a place in the file
 * @param rowStart where its row begins in those; at their end if it has none
 * @param fields those of its row; none if it is blank, the header, or damaged
 * @param wreckage the bytes that should not be there: those before its row, or all of a damaged line
 */
record Line(long offset, String bytes, int rowStart, List<String> fields, String wreckage) {
    /** Begins a line that {@link RowRewrite} has not finished with. 1.1.0 put it at the end. */
    static final String UNSETTLED = "\t";

    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    static Line parse(Header header, long offset, String bytes) {
        String text = bytes.stripTrailing();
        int start = Row.start(text, header.fields());
        List<String> fields = start < 0 ? List.of() : Row.fields(text.substring(start));
        int rowStart = fields.isEmpty() ? bytes.length() : start;
        String rest = bytes.substring(0, rowStart).replace(BYTE_ORDER_MARK, "").strip();
        boolean isHeader = fields.isEmpty() && (rest.equals(header.first()) || rest.equals(header.newest()));
        return new Line(offset, bytes, rowStart, fields, isHeader ? "" : rest);
    }

    boolean hasRow() {
        return !fields.isEmpty();
    }

    boolean isUnsettled() {
        return hasRow()
                ? bytes.startsWith(UNSETTLED) || bytes.endsWith(UNSETTLED)
                : bytes.startsWith(UNSETTLED) && !wreckage.isEmpty();
    }

    /** Returns where in the file an unsettled line's mark is. */
    long mark() {
        return bytes.startsWith(UNSETTLED) ? offset : offset + bytes.length() - 1;
    }
}
