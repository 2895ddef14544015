package sps.core.records;

import static java.util.Objects.requireNonNull;

import java.util.List;
import sps.core.internal.ControlCharacters;

/**
 * The conditions of a stored game. Only games of one category are ranked together.
 *
 * @param rulesName what the table was called: {@code classic}, a built-in table's name, or a file's
 * @param rulesDigest what tells apart tables that share a name: the first 16 hex digits of the SHA-256 of their text
 * @param scoring text such as {@code points:10}
 * @param opponent its spec, such as {@code uniform}
 * @param isSeeded whether the player gave a seed, and so could have known the opponent's shapes
 */
public record Category(String rulesName, String rulesDigest, String scoring, String opponent, boolean isSeeded) {
    /** Refuses a null. */
    public Category {
        requireNonNull(rulesName, "rulesName");
        requireNonNull(rulesDigest, "rulesDigest");
        requireNonNull(scoring, "scoring");
        requireNonNull(opponent, "opponent");
    }

    static Category stored(List<String> columns) {
        List<String> shown = columns.stream().map(ControlCharacters::mask).toList();
        return new Category(
                shown.get(0),
                shown.get(1),
                shown.get(2),
                shown.get(3),
                shown.get(4).equals("seeded"));
    }

    /** Returns the parts, for messages. */
    @Override
    public String toString() {
        return rulesName + " (" + rulesDigest + "), " + scoring + ", " + opponent + (isSeeded ? ", seeded" : "");
    }
}
