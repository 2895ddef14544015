package sps.core.records.disk;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line that opens the hall of fame and gives its format version. */
public final class Header {
    public static final String CURRENT = "sps-hall-of-fame 1";

    /** Enough of a file's start to hold the header of any version. */
    static final int PEEK_BYTES = 256;

    private static final Pattern NEWER = Pattern.compile("\\W*sps-hall-of-fame ([2-9]|[1-9][0-9]+)\\b");

    private Header() {}

    /** A damaged header passes, because every entry has its own checksum. */
    static void requireUsable(String fileStart) throws IOException {
        Matcher newer = NEWER.matcher(fileStart);
        if (newer.lookingAt()) {
            throw new IOException("It has format " + newer.group(1) + ", from a newer sps, and was left untouched");
        }
        if (fileStart.contains("s\0p\0s\0-\0")) {
            throw new IOException("It was saved as UTF-16, and was left untouched. Save it as UTF-8");
        }
    }
}
