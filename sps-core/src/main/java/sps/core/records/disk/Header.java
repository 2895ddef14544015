package sps.core.records.disk;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line that opens a stored file, and gives its kind and format version. */
public enum Header {
    HALL_OF_FAME("sps-hall-of-fame ", 12),
    JOURNAL("sps-journal ", 15);

    /** Enough of a file's start to hold the header of any version. */
    static final int PEEK_BYTES = 256;

    private final String kind;
    private final int fields;

    Header(String kind, int fields) {
        this.kind = kind;
        this.fields = fields;
    }

    /** Counts the fields of each row, without its checksum. */
    int fields() {
        return fields;
    }

    /** Returns the header of the format that this release writes. */
    public String current() {
        return kind + 1;
    }

    /** A damaged header passes, because every entry has its own checksum. */
    void requireUsable(String fileStart) throws IOException {
        if (fileStart.startsWith(current() + "\n")) {
            return;
        }
        Matcher newer =
                Pattern.compile("\\W*" + kind + "([2-9]|[1-9][0-9]+)\\b").matcher(fileStart);
        if (newer.lookingAt()) {
            throw new IOException("It has format " + newer.group(1) + ", from a newer sps, and was left untouched");
        }
        if (fileStart.contains("s\0p\0s\0-\0")) {
            throw new IOException("It was saved as UTF-16, and was left untouched. Save it as UTF-8");
        }
    }
}
