package sps.swing.welcome;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JTextField;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.host.Typed;
import sps.core.play.ScoringPolicy;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Wording;
import sps.swing.widget.Controls;
import sps.swing.widget.FormRow;
import sps.swing.widget.Stack;
import sps.swing.widget.Switch;

/** The questions of the welcome screen. */
final class SetupForm extends Stack {
    private static final String OWN_LENGTH = "";
    private static final List<String> LENGTHS = List.of(
            OWN_LENGTH, "wins:2", "wins:3", "wins:5", "points:10", "points:20", "rounds:10", "rounds:50", "quit");

    private final BackgroundFiles files;
    private final Consumer<Setup> changed;
    private final JTextField name;
    private final GamePicker game;
    private final SpecPicker length;
    private final SpecPicker opponent;
    private final TablePicker table = new TablePicker(this::open);
    private final JTextField seed;
    private final Switch prove;
    private final Switch save;
    private final FormRow gameRow;
    private final FormRow tableRow = new FormRow("Rules", table, table.combo());
    private final Map<Part, FormRow> rows = new EnumMap<>(Part.class);

    SetupForm(Setup first, BackgroundFiles files, Consumer<Setup> changed) {
        super(Axis.COLUMN, 3);
        this.files = files;
        this.changed = changed;
        this.name = Controls.field("Name", first.typed(Part.NAME).orElse(""), "Player 1");
        this.game = new GamePicker(Game.named(first.game().id()), this::refresh);
        this.length = new SpecPicker(
                "Length", LENGTHS, this::lengthLabel, new SpecPicker.Other("Other…", "Other length", "wins:7"));
        List<String> opponents = Opponent.builtIn().stream().map(Opponent::spec).toList();
        this.opponent = new SpecPicker(
                "Opponent",
                opponents,
                Wording::capital,
                new SpecPicker.Other("Script…", "Script", "script:rock,paper"));
        this.seed = Controls.field("Seed", first.typed(Part.SEED).orElse(""), "");
        this.prove = new Switch("Seal each choice, as proof of fair play", first.isProved());
        this.save = new Switch("Keep classic games in the hall of fame", first.isSaved());
        this.gameRow = new FormRow("Game", game, game);
        rows.put(Part.NAME, new FormRow("Name", name, name));
        rows.put(Part.LENGTH, new FormRow("Length", length, length.field()));
        rows.put(Part.OPPONENT, new FormRow("Opponent", opponent, opponent.field()));
        rows.put(Part.SEED, new FormRow("Seed", seed, seed));
        for (FormRow row :
                List.of(row(Part.NAME), gameRow, row(Part.LENGTH), row(Part.OPPONENT), tableRow, row(Part.SEED))) {
            with(row).spring();
        }
        with(Stack.column(0).with(prove, save));

        length.select(first.typed(Part.LENGTH)
                .map(typed -> first.game().scoring().toString())
                .orElse(OWN_LENGTH));
        opponent.select(first.opponent().spec());
        first.table().ifPresent(table::select);
        length.onChange(this::refresh);
        opponent.onChange(this::refresh);
        table.combo().addActionListener(event -> refresh());
        Controls.onEdit(name, this::refresh);
        Controls.onEdit(seed, this::refresh);
    }

    private FormRow row(Part field) {
        return requireNonNull(rows.get(field));
    }

    private String lengthLabel(String spec) {
        return spec.equals(OWN_LENGTH)
                ? Wording.capital(game.selected().scoring().description()) + " (usual)"
                : Wording.capital(ScoringPolicy.parse(spec).description());
    }

    private void open(Path file) {
        tableRow.explain("Reading the file…");
        files.openRules(file, table::select, tableRow::complain);
    }

    Setup read() {
        Setup setup = Setup.of(game.selected().id())
                .with(Part.NAME, name.getText())
                .with(Part.OPPONENT, opponent.spec())
                .withProof(prove.isSelected())
                .withSaving(save.isSelected());
        setup = length.spec().equals(OWN_LENGTH) ? setup : setup.with(Part.LENGTH, length.spec());
        setup = Typed.trim(seed.getText()).isEmpty() ? setup : setup.with(Part.SEED, seed.getText());
        return table.selected().map(setup::withTable).orElse(setup);
    }

    /** Brings the notes up to date. Problems are explained as they are typed, and go when they are put right. */
    void refresh() {
        Setup setup = read();
        Map<Part, String> problems = setup.problems();
        rows.values().forEach(row -> row.explain(""));
        gameRow.explain(Wording.about(setup.game()));
        tableRow.explain(table.note());
        boolean picksSeed = false;
        if (!problems.containsKey(Part.OPPONENT)) {

            row(Part.OPPONENT).explain(setup.opponent().description());
            picksSeed = setup.opponent().asksForSeed(setup.game());
        }
        String hint = picksSeed ? "Leave blank to have one picked" : "Optional, to replay a match";
        seed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        problems.forEach((field, problem) -> row(field).complain(Wording.problem(problem)));
        length.repaint();
        changed.accept(setup);
    }

    void focus(Part field) {
        row(field).takeFocus();
    }

    JTextField firstField() {
        return name;
    }
}
