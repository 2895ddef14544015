package sps.swing.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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

    private @Nullable NamedRules lastOpened;

    TableFiles(BackgroundFiles files, SavedTables shelf) {
        this.files = files;
        this.shelf = shelf;
    }

    /** Opens the table of the command line, before there is a window to keep waiting. */
    public NamedRules openNow(String nameOrFile) {
        NamedRules table = shelf.preview(nameOrFile);
        lastOpened = table;
        return table;
    }

    /** Reads a rule file, or reads one again with its guesses reversed. The welcome screen shows any guess. */
    public void open(Function<SavedTables, NamedRules> reading, Consumer<NamedRules> done, Consumer<String> failed) {
        files.work(() -> reading.apply(shelf), done.andThen(table -> lastOpened = table), failed);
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

    /** Says what would be lost with the window, if any sketch has been changed and not saved; and otherwise nothing. */
    public String loss() {
        return sketches.entrySet().stream()
                .filter(sketch -> !drawn(sketch.getValue()).equals(drawn(untouched(sketch.getKey()))))
                .map(sketch ->
                        Wording.shortened(String.join(", ", sketch.getValue().names()), 60))
                .findFirst()
                .map(names -> "Your table of " + names + " is not saved, and will be lost.")
                .orElse("");
    }

    private static List<String> drawn(TableSketch sketch) {
        return sketch.pairs().stream().map(pair -> Wording.pair(sketch, pair)).toList();
    }

    /** Saves the sketch that started from a table, in place of any of that name. It throws if that cannot be played. */
    public void save(Optional<NamedRules> start, String name, Consumer<NamedRules> done, Consumer<String> failed) {
        Rules rules = sketch(start).rules();
        files.work(() -> shelf.save(name, rules), done.andThen(saved -> sketches.remove(start)), failed);
    }

    /** Deletes a saved table, and any sketch of it. */
    public void delete(NamedRules table, Runnable done, Consumer<String> failed) {
        Supplier<NamedRules> deleting = () -> {
            shelf.delete(table.name());
            return table;
        };
        Consumer<NamedRules> deleted = gone -> {
            lastOpened = gone.equals(lastOpened) ? null : lastOpened;
            sketches.remove(Optional.of(gone));
            done.run();
        };
        files.work(deleting, deleted, failed);
    }
}
