package sps.swing.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.records.NamedRules;
import sps.core.rules.TableSketch;
import sps.swing.flow.Wording;

/** The tables in the making, by the table that each started from. They outlast the editor, so leaving it loses nothing. */
public final class Sketches {
    private final Map<Optional<NamedRules>, TableSketch> sketches = new HashMap<>();

    /** Returns the sketch that started from a table, or from nothing, as it was left. */
    TableSketch from(Optional<NamedRules> start) {
        return sketches.computeIfAbsent(start, Sketches::untouched);
    }

    /** Drops a sketch that has been saved, or whose table has gone. */
    void drop(Optional<NamedRules> start) {
        sketches.remove(start);
    }

    /** Says what would be lost with the window, if any sketch has been changed and not saved; and otherwise nothing. */
    public String loss() {
        return sketches.keySet().stream()
                .filter(start -> !drawn(from(start)).equals(drawn(untouched(start))))
                .map(start -> String.join(", ", from(start).names()))
                .findFirst()
                .map(names -> "Your table of " + Wording.shortened(names, 60) + " is not saved, and will be lost.")
                .orElse("");
    }

    private static TableSketch untouched(Optional<NamedRules> start) {
        return start.map(NamedRules::rules).map(TableSketch::new).orElseGet(TableSketch::new);
    }

    private static List<String> drawn(TableSketch sketch) {
        return sketch.pairs().stream().map(pair -> Wording.pair(sketch, pair)).toList();
    }
}
