package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.internal.Names;

/** A bookmark for each name in one file. Each line is read once, so only the first look-up grows with the file. */
final class NameIndex {
    private final LockedFile file;
    private final Map<String, Bookmark> byKey = new HashMap<>();
    private long readTo;

    NameIndex(LockedFile file) {
        this.file = file;
    }

    /** All the work is done under the file's lock, which also keeps threads apart. */
    Optional<Bookmark> find(String name) throws IOException {
        List<Bookmark> found = new ArrayList<>();
        file.read(open -> {
            readOn(open);
            Bookmark latest = byKey.get(Names.key(name));
            if (latest != null && !latest.isPaintedOver(open)) {
                found.add(latest);
            }
        });
        return found.stream().findFirst();
    }

    private void readOn(OpenFile open) throws IOException {
        long size = open.size();
        if (size < readTo) {
            byKey.clear();
            readTo = 0;
        }
        // A long file has few names, so each is looked at once, in its last row.
        Map<String, Line> lastRows = new LinkedHashMap<>();
        open.forEachLineFrom(readTo, (line, number) -> {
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
