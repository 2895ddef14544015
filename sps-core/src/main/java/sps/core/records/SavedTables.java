package sps.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sps.core.game.Game;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Names;
import sps.core.internal.Words;
import sps.core.records.disk.Causes;
import sps.core.records.disk.PrivateFolder;
import sps.core.records.disk.Replacement;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.stored.TableText;

/**
 * The tables that people have saved under a name. Each is a plain rule file in one folder, and goes by that file's name
 * without its ending. Every method waits for the disk, and throws {@link InvalidInputException} with the cause.
 */
public final class SavedTables {
    private static final String ENDING = ".txt";
    private static final int LONGEST_NAME = 40;

    /** What some system would take for a path, a hidden file or a device. */
    private static final Pattern UNSAFE =
            Pattern.compile("(?i)[/\\\\:*?\"<>|%]|^\\.|^(?=(con|prn|aux|nul|com.|lpt.) *(\\.|$)).");

    private static final Pattern ESCAPE = Pattern.compile("%([2-7][0-9A-F])");

    private final Supplier<Path> folder;

    private SavedTables(Supplier<Path> folder) {
        this.folder = folder;
    }

    /**
     * {@return the tables of a data folder}
     *
     * @param dataFolder is asked only when a saved table is needed
     */
    public static SavedTables in(Supplier<Path> dataFolder) {
        requireNonNull(dataFolder, "dataFolder");
        return new SavedTables(() -> dataFolder.get().resolve("rules"));
    }

    /**
     * {@return the table that a person asked for} A guess is refused, as by {@link Rules#read}.
     *
     * @param nameOrFile a built-in table's name, or else a file's path, or else a saved table's name in any case
     */
    public NamedRules open(String nameOrFile) {
        return read(nameOrFile, false);
    }

    /**
     * {@return the same with its {@linkplain NamedRules#guesses() guesses}, to show or to ask about before it is played}
     *
     * @param nameOrFile as for {@link #open}
     */
    public NamedRules preview(String nameOrFile) {
        return read(nameOrFile, true);
    }

    private NamedRules read(String nameOrFile, boolean mayGuess) {
        return NamedRules.builtIn(nameOrFile).orElseGet(() -> {
            File path = new File(nameOrFile);
            Map<String, Path> saved = path.exists() && !path.isDirectory() ? Map.of() : files();
            return find(nameOrFile, saved)
                    .map(table -> NamedRules.read(table.getKey(), table.getValue(), mayGuess))
                    .orElseGet(() -> NamedRules.inAFile(nameOrFile, saved.keySet(), mayGuess));
        });
    }

    /**
     * {@return every saved table that can be read, in the order of their names, as by {@link #preview}}
     *
     * @param trouble is given a sentence for each file that cannot be; this method throws nothing
     */
    public List<NamedRules> all(Consumer<String> trouble) {
        requireNonNull(trouble, "trouble");
        List<NamedRules> tables = new ArrayList<>();
        try {
            files(trouble).forEach((name, file) -> {
                try {
                    tables.add(NamedRules.read(name, file, true));
                } catch (InvalidInputException damaged) {
                    trouble.accept(String.valueOf(damaged.getMessage()));
                }
            });
        } catch (InvalidInputException unreadable) {
            trouble.accept(String.valueOf(unreadable.getMessage()));
        }
        return tables;
    }

    /**
     * {@return whether saving under a name would replace a table}
     *
     * @param name as it was typed
     */
    public boolean has(String name) {
        return find(name, files()).isPresent();
    }

    /**
     * Saves a table, in place of any of that name.
     *
     * @param typedName 1 to 40 characters, and no built-in table's name
     * @param rules the table
     * @return the table under the name that it now has
     */
    public NamedRules save(String typedName, Rules rules) {
        String name = checked(typedName);
        Map.Entry<String, Path> place;
        try {
            String escaped = UNSAFE.matcher(name)
                    .replaceAll(mark -> "%%%02X".formatted((int) mark.group().charAt(0)));
            place = find(name, files()).orElse(Map.entry(name, folder.get().resolve(escaped + ENDING)));
            PrivateFolder.create(folder.get());
            Replacement.of(
                    place.getValue(),
                    Files.createTempFile(folder.get(), "new", ".tmp"),
                    out -> out.write(TableText.file(rules.text()).getBytes(UTF_8)));
        } catch (IOException e) {
            throw new InvalidInputException("The table cannot be saved in " + folder.get() + ": " + Causes.of(e) + ".");
        } catch (InvalidPathException e) {
            throw new InvalidInputException("No file can have that name here: " + e.getReason() + ".");
        }
        return NamedRules.of(place.getKey(), rules);
    }

    /**
     * Deletes a saved table, if there is one. Kept matches have their own copy.
     *
     * @param name as it was typed
     */
    public void delete(String name) {
        find(name, files()).map(Map.Entry::getValue).ifPresent(file -> {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw new InvalidInputException(file + " cannot be deleted: " + Causes.of(e) + ".");
            }
        });
    }

    private static String checked(String typed) {
        String name = Words.tidy(typed);
        if (Names.isInvisible(name) || Words.length(name) > LONGEST_NAME || ControlCharacters.occurIn(name)) {
            throw new InvalidInputException("A table's name needs 1 to 40 characters that can be seen.");
        }
        List<String> taken = new ArrayList<>(Rules.builtInNames());
        Game.all().forEach(game -> taken.add(game.id()));
        if (taken.contains(Names.key(name).replace(' ', '-'))) {
            throw new InvalidInputException(name + " is the name of a built-in table. Give yours another.");
        }
        return name;
    }

    private static Optional<Map.Entry<String, Path>> find(String name, Map<String, Path> saved) {
        String key = Names.key(Words.tidy(name));
        return saved.entrySet().stream()
                .filter(table -> Names.key(table.getKey()).equals(key))
                .min(Comparator.comparing(table -> !table.getKey().equals(name)));
    }

    private Map<String, Path> files() {
        return files(hidden -> {});
    }

    /** Lists the files by their tables' names, and tells of each that another table's name hides. */
    private Map<String, Path> files(Consumer<String> hidden) {
        Map<String, Path> files =
                new TreeMap<>(Comparator.comparing(Names::key).thenComparing(Comparator.naturalOrder()));
        for (Path file : listed()) {
            String name = ESCAPE.matcher(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""))
                    .replaceAll(
                            code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
            if (NamedRules.builtIn(name).isPresent()) {
                hidden.accept(file + ": " + name + " is the name of a built-in table. Give the file another.");
            } else if (files.putIfAbsent(name, file) != null) {
                hidden.accept(
                        file + ": " + name + " is the name of " + files.get(name) + " too. Give one of them another.");
            }
        }
        return files;
    }

    /** Those that {@link #save} could have written come first. Hidden files, and its unfinished drafts, are left out. */
    private List<Path> listed() {
        if (!Files.isDirectory(folder.get())) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder.get())) {
            return all.filter(file -> !String.valueOf(file.getFileName()).matches("\\..*|.*\\.tmp"))
                    .sorted(Comparator.comparing((Path file) -> !file.toString().endsWith(ENDING))
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException e) {
            throw new InvalidInputException(
                    "The saved tables in " + folder.get() + " cannot be read: " + Causes.of(e) + ".");
        }
    }
}
