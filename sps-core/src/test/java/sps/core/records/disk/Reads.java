package sps.core.records.disk;

import java.io.IOException;

/** Lets tests in other packages read a locked file. */
public final class Reads {
    private Reads() {}

    public static void whole(LockedFile file) throws IOException {
        file.read(open -> open.forEachRow(line -> true));
    }
}
