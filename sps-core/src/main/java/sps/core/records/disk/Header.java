package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A kind of stored file: the line that opens it and gives its format, and the columns of its rows. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Header {
    HALL_OF_FAME("sps-hall-of-fame ", 1, 12, List.of(1)),
    JOURNAL("sps-journal ", 2, 15, List.of(3, 4)),
    RENAMING("sps-renaming ", 1, 2, List.of()),
    ENTERING("sps-entering ", 1, 15, List.of()),
    PARTIES("sps-parties ", 1, 6, List.of(4));

    /** Enough of a file's start to hold the header of any version. */
    static final int PEEK_BYTES = 256;

    private final String kind;
    private final int newest;
    private final int fields;
    private final List<Integer> nameFields;

    Header(String kind, int newest, int fields, List<Integer> nameFields) {
        this.kind = kind;
        this.newest = newest;
        this.fields = fields;
        this.nameFields = nameFields;
    }

    /** Counts the fields of each row, without its checksum. */
    int fields() {
        return fields;
    }

    /** Lists the fields that hold people's names, counting from 0. */
    List<Integer> nameFields() {
        return nameFields;
    }

    /** Returns what a row has in common with its copies under other names. A journal's rows have ids and times. */
    long identity(List<String> row) {
        List<String> nameless = new ArrayList<>(row);
        nameFields.forEach(field -> nameless.set(field, ""));
        return Row.fingerprint(this == JOURNAL ? row.subList(0, 3) : nameless);
    }

    /** A file begins in format 1, which every release reads, and stays in it until a row needs more. */
    String first() {
        return kind + 1;
    }

    String newest() {
        return kind + newest;
    }

    /** A damaged header passes, because every entry has its own checksum. */
    void requireUsable(String fileStart) throws IOException {
        if (fileStart.startsWith(first() + "\n") || fileStart.startsWith(newest() + "\n")) {
            return;
        }
        Matcher later =
                Pattern.compile("\\W*" + kind + "([2-9]|[1-9][0-9]+)\\b").matcher(fileStart);
        if (later.lookingAt() && !newest().equals(kind + later.group(1))) {
            throw new IOException("It has format " + later.group(1) + ", from a newer sps, and was left untouched");
        }
        if (fileStart.contains("s\0p\0s\0-\0")) {
            throw new IOException("It was saved as UTF-16, and was left untouched. Save it as UTF-8");
        }
    }
}
