package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import sps.core.internal.Checksum;

/** A sound line of a stored file: a checksum, then a fixed number of fields, with tabs between. */
public final class Row {
    private static final int CHECKSUM_DIGITS = 8;

    private Row() {}

    /** Returns the line for some fields, which hold no tab or line break. */
    public static String of(List<String> fields) {
        String joined = String.join("\t", fields);
        return Checksum.of(joined) + "\t" + joined;
    }

    /** Counts back from the end of a line, so that a row is found even when wreckage precedes it; -1 if too short. */
    static int start(String line, int fields) {
        int tab = line.length();
        for (int i = 0; i < fields && tab >= 0; i++) {
            tab = line.lastIndexOf('\t', tab - 1);
        }
        return Math.max(-1, tab - CHECKSUM_DIGITS);
    }

    /** Takes a line from its {@link #start}, with a character for each byte; none if it is damaged. */
    static List<String> fields(String row) {
        String joined = new String(row.substring(CHECKSUM_DIGITS + 1).getBytes(ISO_8859_1), UTF_8);
        return row.startsWith(Checksum.of(joined)) ? List.of(joined.split("\t", -1)) : List.of();
    }

    /** Stands for some fields in 64 bits, since a long file's rows would not fit in memory. */
    static long fingerprint(List<String> fields) {
        return Long.parseLong(Checksum.of(String.join("\t", fields)), 16) << Integer.SIZE ^ fields.hashCode();
    }
}
