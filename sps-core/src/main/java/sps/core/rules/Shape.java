package sps.core.rules;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing a side can show, such as Rock. A shape belongs to its {@link Rules}: it equals the same shape of an equal
 * table, and every other table refuses it. Immutable.
 */
public final class Shape {
    private final Rules rules;
    private final String tableText;
    private final int index;
    private final String id;
    private final String name;
    private final @Nullable String key;

    Shape(Rules rules, String tableText, int index, String id, String name, @Nullable String key) {
        this.rules = rules;
        this.tableText = tableText;
        this.index = index;
        this.id = id;
        this.name = name;
        this.key = key;
    }

    /**
     * Returns the word for this shape in files and protocols. Store this, never the index.
     *
     * @return the name in lower case, with hyphens for spaces; Stone's is {@code rock} unless the table has a Rock too
     */
    public String id() {
        return id;
    }

    /** {@return the name to show a player, each word with a capital letter} */
    public String name() {
        return name;
    }

    /** {@return the capital letter or digit that picks this shape; empty if the table ran out of keys} */
    public Optional<String> key() {
        return Optional.ofNullable(key);
    }

    /** {@return this shape's position in {@link Rules#shapes()}, from 0} */
    public int index() {
        return index;
    }

    /** {@return the table that this shape came from} */
    public Rules rules() {
        return rules;
    }

    /** Every table interns its text, and this is asked twice a round. */
    @SuppressWarnings("ReferenceEquality")
    boolean belongsTo(String text) {
        return tableText == text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && index == shape.index && shape.belongsTo(tableText);
    }

    @Override
    public int hashCode() {
        return 31 * tableText.hashCode() + index;
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
