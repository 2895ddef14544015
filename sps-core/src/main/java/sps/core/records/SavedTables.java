package sps.core.records;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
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
import sps.core.game.Game;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Names;
import sps.core.internal.Padding;
import sps.core.internal.Words;
import sps.core.records.disk.Causes;
import sps.core.records.disk.PrivateFolder;
import sps.core.rules.InvalidInputException;
import sps.core.rules.RuleFile;
import sps.core.rules.Rules;
import sps.core.rules.stored.TableText;

/** The tables that people have saved under a name. Each is a plain rule file in one folder. */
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

    /** Returns the shelf beside a hall of fame, which is asked for only when it is needed. */
    public static SavedTables beside(Supplier<HallOfFame> hall) {
        return new SavedTables(() -> hall.get().file().resolveSibling("rules"));
    }

    /** Finds a built-in table, or else a file, or else a saved table; or throws {@link InvalidInputException}. */
    public RuleFile open(String nameOrFile) {
        return open(nameOrFile, this::files);
    }

    /** Finds a built-in table or a file, and never looks into the data folder. */
    public static RuleFile openUnsaved(String nameOrFile) {
        return open(nameOrFile, Map::of);
    }

    private static RuleFile open(String nameOrFile, Supplier<Map<String, Path>> shelf) {
        for (String builtIn : Rules.builtInNames()) {
            if (builtIn.equalsIgnoreCase(Padding.trim(nameOrFile))) {
                return RuleFile.of(NamedRules.of(builtIn, Rules.named(builtIn)));
            }
        }
        File path = new File(nameOrFile);
        Map<String, Path> saved = path.exists() && !path.isDirectory() ? Map.of() : shelf.get();
        Optional<Map.Entry<String, Path>> found = find(nameOrFile, saved);
        if (found.isPresent()) {
            return RuleFile.read(found.get().getValue(), found.get().getKey());
        }
        boolean bareWord = !nameOrFile.contains(File.separator) && !nameOrFile.contains(".");
        try {
            Path file = Path.of(nameOrFile);
            if (!nameOrFile.isEmpty() && (!bareWord || path.exists())) {
                return RuleFile.read(file);
            }
        } catch (InvalidPathException e) {
            throw new InvalidInputException(nameOrFile + ": " + e.getReason() + ".");
        }
        List<String> known = new ArrayList<>(Rules.builtInNames());
        known.addAll(saved.keySet());
        throw InvalidInputException.unknown("rule table or file", nameOrFile, known);
    }

    /** Reads every saved table, in the order of their names, and tells of each that cannot be read. */
    public List<RuleFile> all(Consumer<String> trouble) {
        List<RuleFile> tables = new ArrayList<>();
        try {
            files().forEach((name, file) -> {
                try {
                    tables.add(RuleFile.read(file, name));
                } catch (InvalidInputException damaged) {
                    trouble.accept(String.valueOf(damaged.getMessage()));
                }
            });
        } catch (InvalidInputException unreadable) {
            trouble.accept(String.valueOf(unreadable.getMessage()));
        }
        return tables;
    }

    /** Says whether saving under a name would replace a table. */
    public boolean has(String name) {
        return find(name, files()).isPresent();
    }

    /** Saves a table, in place of any of that name; or throws {@link InvalidInputException} with the cause. */
    public NamedRules save(String typedName, Rules rules) {
        String name = checked(typedName);
        Map.Entry<String, Path> place;
        try {
            String escaped = UNSAFE.matcher(name)
                    .replaceAll(mark -> "%%%02X".formatted((int) mark.group().charAt(0)));
            place = find(name, files()).orElse(Map.entry(name, folder.get().resolve(escaped + ENDING)));
            PrivateFolder.replace(place.getValue(), TableText.file(rules));
        } catch (IOException e) {
            throw new InvalidInputException("The table cannot be saved in " + folder.get() + ": " + Causes.of(e) + ".");
        } catch (InvalidPathException e) {
            throw new InvalidInputException("No file can have that name here: " + e.getReason() + ".");
        }
        return NamedRules.of(place.getKey(), rules);
    }

    /** Deletes a saved table, if there is one. Kept matches have their own copy. */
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
        return saved.entrySet().stream()
                .filter(table -> Names.key(table.getKey()).equals(Names.key(Words.tidy(name))))
                .min(Comparator.comparing(table -> !table.getKey().equals(name)));
    }

    private Map<String, Path> files() {
        Map<String, Path> files =
                new TreeMap<>(Comparator.comparing(Names::key).thenComparing(Comparator.naturalOrder()));
        if (!Files.isDirectory(folder.get())) {
            return files;
        }
        try (DirectoryStream<Path> listed = Files.newDirectoryStream(folder.get(), "[!.]*" + ENDING)) {
            for (Path file : listed) {
                String escaped = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
                files.put(
                        ESCAPE.matcher(escaped)
                                .replaceAll(code -> Matcher.quoteReplacement(
                                        Character.toString(Integer.parseInt(code.group(1), 16)))),
                        file);
            }
            return files;
        } catch (IOException e) {
            throw new InvalidInputException(
                    "The saved tables in " + folder.get() + " cannot be read: " + Causes.of(e) + ".");
        }
    }
}
