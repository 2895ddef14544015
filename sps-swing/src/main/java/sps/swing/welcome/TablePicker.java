package sps.swing.welcome;

import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.records.NamedRules;
import sps.core.rules.Rules;
import sps.core.rules.TableSketch;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Errand;
import sps.swing.flow.Navigator;
import sps.swing.flow.Wording;
import sps.swing.screen.FormRow;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Choosers;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.wording.RuleWording;

/** Picks a rule table: the game's own, a built-in one, a saved one, or one from a file. */
final class TablePicker extends Stack {
    private final JComboBox<NamedRules> list = Controls.combo("Rules", Wording::table);
    private final FormRow row = new FormRow("Rules", this, list);
    private final BackgroundFiles files;
    private Game game = Game.classic();
    private List<NamedRules> saved = List.of();
    private @Nullable NamedRules file;

    TablePicker(Navigator navigator) {
        super(Axis.COLUMN, 0);
        this.files = navigator.files();
        Button browse = new Button(
                "Open file…", () -> Choosers.open("Open a rule table", list).ifPresent(this::open));
        Button edit = new Button("", () -> navigator.showEditor(changeable(), Optional.ofNullable(file)));
        onChange(() -> {
            edit.setText(changeable().isPresent() ? "Change it…" : "Make your own…");
            row.note().explain("");
        });
        with(list, Stack.row(0).stretch(TextStyle.BODY.on(edit)).stretch(TextStyle.BODY.on(browse)));
    }

    private void open(File chosen) {
        row.note().explain("Reading the file…");
        Errand<NamedRules> reading = records -> records.savedTables().preview(chosen.getAbsolutePath());
        files.send(reading, table -> select(Optional.of(table)), row.note()::complain);
    }

    private Optional<NamedRules> changeable() {
        return selected()
                .filter(table -> saved.contains(table) && table.rules().shapes().size() <= TableSketch.MOST_SHAPES);
    }

    /** Selects a table, or the game's own. One from a file takes the place of the file that was opened before. */
    void select(Optional<NamedRules> table) {
        Set<NamedRules> all = new LinkedHashSet<>(List.of(NamedRules.of(game.id(), game.rules())));
        Rules.builtInNames().stream()
                .map(NamedRules::open)
                .filter(other -> !isOwn(other))
                .forEach(all::add);
        all.addAll(saved);
        file = table.filter(chosen -> !all.contains(chosen) && !isOwn(chosen)).orElse(file);
        Optional.ofNullable(file).ifPresent(all::add);
        list.setModel(new DefaultComboBoxModel<>(all.toArray(NamedRules[]::new)));
        list.setSelectedIndex(Math.max(0, table.map(List.copyOf(all)::indexOf).orElse(0)));
    }

    private boolean isOwn(NamedRules table) {
        return RuleWording.isBuiltIn(table) && table.rules().equals(game.rules());
    }

    void fitTo(Game played) {
        game = played;
        select(selected());
    }

    void readSaved() {
        files.readSavedTables(this::offerSaved, row.note()::complain);
    }

    /** Lists the saved tables. One that is selected follows its file, and if that has gone the game's own takes over. */
    private void offerSaved(List<NamedRules> tables) {
        Optional<NamedRules> kept = selected()
                .flatMap(chosen -> saved.contains(chosen)
                        ? tables.stream()
                                .filter(table -> table.name().equals(chosen.name()))
                                .findFirst()
                        : Optional.of(chosen));
        file = file != null && tables.contains(file) ? null : file;
        saved = tables;
        select(kept);
    }

    Optional<NamedRules> selected() {
        return list.getSelectedIndex() <= 0 ? Optional.empty() : Optional.of(Controls.selected(list));
    }

    void onChange(Runnable action) {
        list.addActionListener(event -> action.run());
    }

    /** Returns this with its label and its note. */
    FormRow row() {
        return row;
    }
}
