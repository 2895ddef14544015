package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import sps.core.internal.Checksum;

/**
 * Any line of a stored file. A sound one is a checksum and some fields, with tabs between, to which an editor may have
 * added a byte order mark, or spaces at either end.
 *
 * @param offset where it begins in the file
 * @param number its place in the file, from 1
 * @param fields none if it is blank, the header, or damaged
 * @param wreckage the bytes that should not be there, a character for each: those before its checksum, or all
 * @param hasOuterTab whether it begins with a tab, or is sound and ends with one
 */
public record Line(long offset, long number, List<String> fields, String wreckage, boolean hasOuterTab) {
    private static final int CHECKSUM_DIGITS = 8;
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    /** Returns the bytes of a line, with its ending, for fields that hold no tab or line break. */
    public static byte[] of(List<String> fields) {
        String joined = String.join("\t", fields);
        return (Checksum.of(joined) + "\t" + joined + "\n").getBytes(UTF_8);
    }

    /** It tries each tab as the end of the checksum, so that a line is found even when wreckage runs into it. */
    static Line parse(byte[] bytes, int from, int to, long offset, long number, String[] above) {
        int end = to;
        while (end > from && (bytes[end - 1] == ' ' || bytes[end - 1] == '\t')) {
            end--;
        }
        for (int tab = from + CHECKSUM_DIGITS; tab < end; tab++) {
            if (bytes[tab] == '\t' && Checksum.fits(bytes, tab - CHECKSUM_DIGITS, tab + 1, end)) {
                Fields fields = new Fields(new String(bytes, tab + 1, end - tab - 1, UTF_8), above);
                boolean hasOuterTab = bytes[from] == '\t' || bytes[to - 1] == '\t';
                return new Line(offset, number, fields, wreckage(bytes, from, tab - CHECKSUM_DIGITS), hasOuterTab);
            }
        }
        return new Line(offset, number, List.of(), wreckage(bytes, from, end), bytes[from] == '\t');
    }

    private static String wreckage(byte[] bytes, int from, int to) {
        String all = from == to ? "" : new String(bytes, from, to - from, ISO_8859_1);
        String rest = all.isEmpty() ? all : all.replace(BYTE_ORDER_MARK, "").strip();
        return rest.startsWith("sps-") && rest.matches("sps-[a-z-]+ [0-9]") ? "" : rest;
    }

    /** Returns this line as wreckage alone, for one whose checksum is right and whose fields make no sense. */
    public Line senseless() {
        return new Line(offset, number, List.of(), wreckage + new String(of(fields), ISO_8859_1).strip(), hasOuterTab);
    }

    /** Copies any wreckage, as a line of its own. */
    public void copyWreckage(OutputStream out) throws IOException {
        if (!wreckage.isEmpty()) {
            out.write((wreckage + "\n").getBytes(ISO_8859_1));
        }
    }
}
