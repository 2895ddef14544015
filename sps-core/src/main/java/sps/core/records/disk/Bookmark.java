package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.internal.ControlCharacters;

/**
 * Where a row holds somebody's name. Any program that changes the name paints that row over, and for a renaming adds a
 * copy, so a bookmark tells what has become of the person.
 *
 * @param field which of the row's fields the name is
 * @param identity what the row has in common with its copies
 * @param copiesFrom where in the file a copy can be, at the earliest
 */
record Bookmark(LockedFile file, String name, int field, long identity, long offset, int length, long copiesFrom) {
    static Bookmark at(LockedFile file, Line line, int field, long fileSize) {
        return new Bookmark(
                file,
                ControlCharacters.mask(line.fields().get(field)),
                field,
                file.header().identity(line.fields()),
                line.offset() + line.rowStart(),
                line.bytes().length() - line.rowStart(),
                fileSize);
    }

    boolean isPaintedOver(OpenFile open) throws IOException {
        String place = open.lineAt(offset, length).bytes();
        return place.length() == length && place.isBlank();
    }

    /** Returns where the name is now; empty if it has been forgotten. Only a change costs a search. */
    Optional<Bookmark> follow() throws IOException {
        List<Bookmark> found = new ArrayList<>(List.of(this));
        file.read(open -> {
            if (isPaintedOver(open)) {
                found.clear();
                open.forEachLineFrom(copiesFrom, (line, number) -> {
                    if (line.hasRow() && file.header().identity(line.fields()) == identity) {
                        found.add(0, at(file, line, field, open.size()));
                    }
                });
            }
        });
        return found.stream().findFirst().filter(copy -> !copy.name.isEmpty());
    }
}
