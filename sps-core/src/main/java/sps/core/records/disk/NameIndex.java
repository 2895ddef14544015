package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.internal.Names;

/** A bookmark for each name in one file. A look-up reads what is new, and only for a stranger, once, all the rest. */
final class NameIndex {
    /** Whoever plays often is in the last stretch of the file. */
    private static final long RECENT_BYTES = 1 << 15;

    private final LockedFile file;
    private final Map<String, Bookmark> byKey = new HashMap<>();
    private long readFrom;
    private long readTo;

    NameIndex(LockedFile file) {
        this.file = file;
    }

    /** All the work is done under the file's lock, which also keeps threads apart. */
    Optional<Bookmark> find(String name) throws IOException {
        List<Bookmark> found = new ArrayList<>();
        file.read(open -> {
            if (readTo == 0 || open.size() < readTo) {
                byKey.clear();
                readFrom = Math.max(0, open.size() - RECENT_BYTES);
                readTo = readFrom;
            }
            read(open, readTo);
            if (readFrom > 0 && !byKey.containsKey(Names.key(name))) {
                readFrom = 0;
                read(open, 0);
            }
            Bookmark latest = byKey.get(Names.key(name));
            if (latest != null && !latest.isPaintedOver(open)) {
                found.add(latest);
            }
        });
        return found.stream().findFirst();
    }

    private void read(OpenFile open, long from) throws IOException {
        long size = open.size();

        // A long file has few names, so each is looked at once, in its last row.
        Map<String, Line> lastRows = new LinkedHashMap<>();
        open.forEachLineFrom(from, (line, number) -> {
            for (int field : line.hasRow() ? file.header().nameFields() : List.<Integer>of()) {
                lastRows.remove(line.fields().get(field));
                lastRows.put(line.fields().get(field), line);
            }
        });
        lastRows.forEach((name, line) -> {
            int field = file.header().nameFields().stream()
                    .filter(place -> line.fields().get(place).equals(name))
                    .findFirst()
                    .orElseThrow();
            byKey.put(Names.key(name), Bookmark.at(file, line, field, size));
        });
        readTo = size;
    }
}
