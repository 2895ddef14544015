package sps.core.records;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Padding;
import sps.core.records.disk.Causes;
import sps.core.rules.InvalidInputException;
import sps.core.rules.RuleFile;
import sps.core.rules.Rules;

/** A rule table with the name that players know it by: a built-in one's, or its file's. Immutable, and equal by those two. */
public final class NamedRules {
    private final String name;
    private final Rules rules;
    private final @Nullable RuleFile file;

    private NamedRules(String name, Rules rules, @Nullable RuleFile file) {
        this.name = ControlCharacters.mask(name);
        this.rules = requireNonNull(rules, "rules");
        this.file = file;
    }

    /**
     * Names a table that is already at hand. A preset game's own table goes by the game's id.
     *
     * @param name what to call it; a control character becomes a question mark
     * @param rules the table
     * @return the pair
     */
    public static NamedRules of(String name, Rules rules) {
        return new NamedRules(name, rules, null);
    }

    /**
     * Opens the table that a person asked for. {@link SavedTables#open} also finds those that they have saved.
     *
     * @param nameOrFile one of {@link Rules#builtInNames()} in any case, or else the path of a file
     * @return the table and its name
     * @throws InvalidInputException if it is neither, or naming the file and why {@link Rules#read} refuses it, as it
     *     does a guess
     */
    public static NamedRules open(String nameOrFile) {
        return builtIn(nameOrFile).orElseGet(() -> inAFile(nameOrFile, List.of(), false));
    }

    static Optional<NamedRules> builtIn(String name) {
        for (String builtIn : Rules.builtInNames()) {
            if (builtIn.equalsIgnoreCase(Padding.trim(name))) {
                return Optional.of(of(builtIn, Rules.named(builtIn)));
            }
        }
        return Optional.empty();
    }

    /** A bare word that is no file is taken for a slip, and gets a suggestion among the built-in and these names. */
    static NamedRules inAFile(String path, Collection<String> otherNames, boolean mayGuess) {
        try {
            Path file = Path.of(path);
            if (!path.isEmpty() && (path.contains(File.separator) || path.contains(".") || Files.exists(file))) {
                return read(String.valueOf(file.getFileName()), file, mayGuess);
            }
        } catch (InvalidPathException e) {
            throw new InvalidInputException(path + ": " + e.getReason() + ".");
        }
        List<String> known = new ArrayList<>(Rules.builtInNames());
        known.addAll(otherNames);
        throw InvalidInputException.unknown("rule table or file", path, known);
    }

    static NamedRules read(String name, Path file, boolean mayGuess) {
        try (InputStream in = Files.newInputStream(file)) {
            RuleFile read = mayGuess ? RuleFile.read(in) : null;
            return new NamedRules(name, read == null ? Rules.read(in) : read.rules(), read);
        } catch (IOException e) {
            throw new InvalidInputException(file + ": " + Causes.of(e) + ".");
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage());
        }
    }

    /** {@return the name, which has no control characters} */
    public String name() {
        return name;
    }

    /** {@return the table} */
    public Rules rules() {
        return rules;
    }

    /** {@return what was guessed in reading its file} Only {@link SavedTables#preview} and its list leave any. */
    public List<RuleFile.Guess> guesses() {
        return file == null ? List.of() : file.guesses();
    }

    /**
     * {@return the table under the same name, with every guess turned round}
     *
     * @throws InvalidInputException if that leaves no table
     */
    public NamedRules reversed() {
        RuleFile turned = file == null ? null : file.reversed();
        return turned == null ? this : new NamedRules(name, turned.rules(), turned);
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
