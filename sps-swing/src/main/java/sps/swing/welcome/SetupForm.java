package sps.swing.welcome;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JTextField;
import sps.core.game.Opponent;
import sps.core.play.ScoringPolicy;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Setup;
import sps.swing.flow.Setup.Field;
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
    private final Map<Field, FormRow> rows = new EnumMap<>(Field.class);

    SetupForm(Setup first, BackgroundFiles files, Consumer<Setup> changed) {
        super(Axis.COLUMN, 3);
        this.files = files;
        this.changed = changed;
        this.name = Controls.field("Name", first.name(), "Player 1");
        this.game = new GamePicker(first.preset(), this::refresh);
        this.length = new SpecPicker(
                "Length", LENGTHS, this::lengthLabel, new SpecPicker.Other("Other…", "Other length", "wins:7"));
        List<String> opponents = Opponent.builtIn().stream().map(Opponent::spec).toList();
        this.opponent = new SpecPicker(
                "Opponent",
                opponents,
                Wording::capital,
                new SpecPicker.Other("Script…", "Script", "script:rock,paper"));
        this.seed = Controls.field("Seed", first.seed(), "");
        this.prove = new Switch("Seal each choice, as proof of fair play", first.prove());
        this.save = new Switch("Keep classic games in the hall of fame", first.save());
        this.gameRow = new FormRow("Game", game, game);
        rows.put(Field.NAME, new FormRow("Name", name, name));
        rows.put(Field.LENGTH, new FormRow("Length", length, length.field()));
        rows.put(Field.OPPONENT, new FormRow("Opponent", opponent, opponent.field()));
        rows.put(Field.SEED, new FormRow("Seed", seed, seed));
        for (FormRow row :
                List.of(row(Field.NAME), gameRow, row(Field.LENGTH), row(Field.OPPONENT), tableRow, row(Field.SEED))) {
            with(row).spring();
        }
        with(Stack.column(0).with(prove, save));

        length.select(first.until().orElse(OWN_LENGTH));
        opponent.select(first.opponent());
        first.table().ifPresent(table::select);
        length.onChange(this::refresh);
        opponent.onChange(this::refresh);
        table.combo().addActionListener(event -> refresh());
        Controls.onEdit(name, this::refresh);
        Controls.onEdit(seed, this::refresh);
    }

    private FormRow row(Field field) {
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
        Optional<String> until = Optional.of(length.spec()).filter(spec -> !spec.equals(OWN_LENGTH));
        return new Setup(
                name.getText(),
                game.selected(),
                until,
                opponent.spec(),
                table.selected(),
                seed.getText(),
                prove.isSelected(),
                save.isSelected());
    }

    /** Brings the notes up to date. Problems are explained as they are typed, and go when they are put right. */
    void refresh() {
        Setup setup = read();
        Map<Field, String> problems = setup.problems();
        rows.values().forEach(row -> row.explain(""));
        gameRow.explain(Wording.about(setup.preset()));
        tableRow.explain("");
        boolean picksSeed = false;
        if (!problems.containsKey(Field.OPPONENT)) {
            Opponent chosen = Opponent.parse(setup.opponent());
            row(Field.OPPONENT).explain(chosen.description());
            picksSeed = chosen.asksForSeed(setup.preset());
        }
        String hint = picksSeed ? "Leave blank to have one picked" : "Optional, to replay a match";
        seed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        problems.forEach((field, problem) -> row(field).complain(problem));
        length.repaint();
        changed.accept(setup);
    }

    void focus(Field field) {
        row(field).takeFocus();
    }

    JTextField firstField() {
        return name;
    }
}
