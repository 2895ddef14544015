package sps.core.records;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sps.core.internal.ControlCharacters;
import sps.core.rules.InvalidInputException;
import sps.core.rules.RuleFile;
import sps.core.rules.Rules;

/** A rule table with the name that players know it by: a built-in one's, or its file's. Immutable, equal by value. */
public final class NamedRules {
    private final String name;
    private final Rules rules;

    private NamedRules(String name, Rules rules) {
        this.name = ControlCharacters.mask(name);
        this.rules = requireNonNull(rules, "rules");
    }

    /**
     * Names a table that is already at hand. A preset game's own table goes by the game's id.
     *
     * @param name what to call it; a control character becomes a question mark
     * @param rules the table
     * @return the pair
     */
    public static NamedRules of(String name, Rules rules) {
        return new NamedRules(name, rules);
    }

    /**
     * Opens the table that a person asked for.
     *
     * @param nameOrFile one of {@link Rules#builtInNames()} in any case, or else the path of a file. Unlike
     *     {@code --rules}, this never looks into the data folder for a table that was saved in the window.
     * @return the table and its name
     * @throws InvalidInputException if it is neither, or naming the file, the line and the cause
     */
    public static NamedRules open(String nameOrFile) {
        return SavedTables.openUnsaved(nameOrFile).table();
    }

    /**
     * Reads a rule file.
     *
     * @param file sentences, as {@link Rules#read} takes them
     * @return the table, under the file's name
     * @throws InvalidInputException naming the file and the cause, if it cannot be read or is not a table
     */
    public static NamedRules read(Path file) {
        return RuleFile.read(file).table();
    }

    /**
     * Returns the name.
     *
     * @return text without control characters
     */
    public String name() {
        return name;
    }

    /**
     * Returns the table.
     *
     * @return the rules
     */
    public Rules rules() {
        return rules;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NamedRules named && name.equals(named.name) && rules.equals(named.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, rules);
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
