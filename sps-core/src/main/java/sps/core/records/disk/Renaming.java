package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Names;

/** One person's change of name. Forgetting them is a change to no name at all. */
final class Renaming {
    private final String key;
    private final String newName;

    Renaming(String name, String newName) {
        this.key = Names.key(name);
        this.newName = newName;
    }

    boolean isOf(String name) {
        return !name.isEmpty() && Names.key(ControlCharacters.mask(name)).equals(key);
    }

    String applyTo(String name) {
        return isOf(name) ? newName : name;
    }

    /** Returns a row's new fields; none if that leaves it without anybody. */
    List<String> applyTo(List<String> fields, Header header) {
        List<String> changed = new ArrayList<>(fields);
        boolean anybody = false;
        for (int field : header.nameFields()) {
            changed.set(field, applyTo(fields.get(field)));
            anybody |= !changed.get(field).isEmpty();
        }
        return anybody || changed.equals(fields) ? changed : List.of();
    }

    boolean concerns(Line line, Header header) {
        return clears(line, header)
                || (line.hasRow()
                        && header.nameFields().stream()
                                .anyMatch(field -> isOf(line.fields().get(field))));
    }

    /** Says whether a line's wreckage must go, because it holds the name of somebody who is to be forgotten. */
    boolean clears(Line line, Header header) {
        String bytes = line.wreckage();
        // Each byte as a character is what an editor meant that saved the line in a Western code page.
        return newName.isEmpty()
                && !bytes.isEmpty()
                && (isIn(new String(bytes.getBytes(ISO_8859_1), UTF_8), header) || isIn(bytes, header));
    }

    private boolean isIn(String damaged, Header header) {
        List<String> cells = List.of(damaged.split("\t", -1));
        if (cells.size() == header.fields() + 1) {
            return header.nameFields().stream().anyMatch(field -> isOf(cells.get(field + 1)));
        }
        String lastCell = Names.key(cells.get(cells.size() - 1).replace("\uFFFD", ""));
        boolean endsInTheName = header.nameFields().contains(cells.size() - 2) && key.startsWith(lastCell);
        Pattern wholeName =
                Pattern.compile("(?<![\\p{L}\\p{N}\\p{M}])" + Pattern.quote(key) + "(?![\\p{L}\\p{N}\\p{M}])");
        return !key.isEmpty()
                && (endsInTheName || wholeName.matcher(Names.key(damaged)).find());
    }
}
