package sps.swing.flow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.records.NamedRules;
import sps.core.records.SavedTables;
import sps.core.rules.Rules;
import sps.core.rules.TableSketch;

/** The rule tables that the window opens, saves and has in the making. Like {@link BackgroundFiles}, it never waits. */
public final class TableFiles {
    private final BackgroundFiles files;
    private final SavedTables shelf;

    /** By the table that each started from, so that leaving the page loses nothing. */
    private final Map<Optional<NamedRules>, TableSketch> sketches = new HashMap<>();

    private volatile @Nullable NamedRules lastOpened;

    TableFiles(BackgroundFiles files, SavedTables shelf) {
        this.files = files;
        this.shelf = shelf;
    }

    /** Opens the table of the command line, before there is a window to keep waiting. */
    public NamedRules openNow(String nameOrFile) {
        return opened(shelf.preview(nameOrFile));
    }

    /** Reads a rule file. The welcome screen shows any guess. */
    public void open(Path file, Consumer<NamedRules> done, Consumer<String> failed) {
        files.work(() -> openNow(file.toAbsolutePath().toString()), done, failed);
    }

    /** Reads a file again, with its guesses the other way round. */
    public void reverse(NamedRules table, Consumer<NamedRules> done, Consumer<String> failed) {
        files.work(() -> opened(table.reversed()), done, failed);
    }

    private NamedRules opened(NamedRules table) {
        lastOpened = table;
        return table;
    }

    /** Returns the table that was opened last. */
    public Optional<NamedRules> lastOpened() {
        return Optional.ofNullable(lastOpened);
    }

    /** Reads the saved tables, and tells of any that are damaged after the rest. */
    public void readSaved(Consumer<List<NamedRules>> done, Consumer<String> damaged) {
        List<String> troubles = new ArrayList<>();
        Consumer<List<NamedRules>> list = saved -> {
            done.accept(saved);
            troubles.forEach(damaged);
        };
        files.work(() -> shelf.all(troubles::add), list, damaged);
    }

    /** Returns the sketch that started from a table, or from nothing, as it was left. */
    public TableSketch sketch(Optional<NamedRules> start) {
        return sketches.computeIfAbsent(start, TableFiles::untouched);
    }

    private static TableSketch untouched(Optional<NamedRules> start) {
        return start.map(NamedRules::rules).map(TableSketch::new).orElseGet(TableSketch::new);
    }

    /** Says what would be lost with the window: any sketch that has been changed and not saved. */
    public Optional<String> loss() {
        return sketches.entrySet().stream()
                .filter(sketch -> !drawn(sketch.getValue()).equals(drawn(untouched(sketch.getKey()))))
                .findFirst()
                .map(sketch -> "Your table of "
                        + Wording.shortened(String.join(", ", sketch.getValue().names()), 60)
                        + " is not saved, and will be lost.");
    }

    private static List<String> drawn(TableSketch sketch) {
        return sketch.pairs().stream().map(pair -> Wording.pair(sketch, pair)).toList();
    }

    /** Drops a sketch that has been saved, or whose table has gone. */
    public void dropSketch(Optional<NamedRules> start) {
        sketches.remove(start);
    }

    /** Says whether a table of that name is saved. */
    public void isTaken(String name, Consumer<Boolean> answer, Consumer<String> failed) {
        files.work(() -> shelf.has(name), answer, failed);
    }

    /** Saves a table, in place of any of that name. */
    public void save(String name, Rules rules, Consumer<NamedRules> done, Consumer<String> failed) {
        files.work(() -> shelf.save(name, rules), done, failed);
    }

    /** Deletes a saved table. */
    public void delete(NamedRules table, Consumer<NamedRules> done, Consumer<String> failed) {
        files.work(
                () -> {
                    shelf.delete(table.name());
                    lastOpened = table.equals(lastOpened) ? null : lastOpened;
                    return table;
                },
                done,
                failed);
    }
}
