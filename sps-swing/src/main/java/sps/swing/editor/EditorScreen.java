package sps.swing.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.TableSketch;
import sps.swing.flow.Errand;
import sps.swing.flow.Navigator;
import sps.swing.flow.TableFiles;
import sps.swing.flow.Wording;
import sps.swing.screen.FormRow;
import sps.swing.screen.Note;
import sps.swing.screen.Screen;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The page on which a table is named, drawn and saved. */
public final class EditorScreen extends Screen {
    private static final int LONGEST_NAME = 40;

    private record Start(Optional<NamedRules> table, boolean saved) {
        String label() {
            return table.map(Wording::table).orElse("A new table");
        }
    }

    private final Navigator navigator;
    private final TableFiles files;
    private final Consumer<NamedRules> made;
    private final JComboBox<Start> starts = Controls.combo("Start from", Start::label);
    private final JTextField shapes = Controls.field("Shapes", "", "Dragon, Knight, Wizard");
    private final JTextField name = Controls.field("Table’s name", "", "");
    private final FormRow shapesRow =
            new FormRow("Shapes", Stack.row(2).grow(shapes).with(new Button("Add one", this::addIdea)), shapes);
    private final Note trouble = new Note();
    private final PairList pairs = new PairList(this::redraw, trouble);
    private final SketchPoster poster = new SketchPoster(pairs::pickAndReverse, this::makeFair);
    private final Button delete = new Button("Delete", this::askToDelete);
    private Start start;
    private TableSketch sketch;
    private String wrongShapes = "";

    /** Takes the saved table to change, if any, and what is told of a table that was saved. */
    public EditorScreen(Optional<NamedRules> saved, Navigator navigator, Consumer<NamedRules> made) {
        this.navigator = navigator;
        this.files = navigator.files().tables();
        this.made = made;
        this.start = new Start(saved, saved.isPresent());
        this.sketch = files.sketch(saved);
        Stack actions = Stack.row(2)
                .with(delete, Controls.button("Back", "Esc", navigator::back))
                .grow(new Button("Save", this::askToSave).primary());
        Stack card = Stack.column(4)
                .card()
                .pad(12, 16)
                .with(new Text("Make your own", TextStyle.TITLE), new FormRow("Start from", starts, starts), shapesRow)
                .grow(pairs)
                .with(new FormRow("Name", name, name), trouble)
                .fixed(actions, 40);
        fill(Stack.row(12).grow(poster, 10).grow(card, 11), shapes);
        Controls.onEdit(shapes, this::shapesTyped);
        Controls.onEdit(name, () -> trouble.complain(""));
        shapes.addActionListener(event -> shapes.transferFocus());
        name.addActionListener(event -> askToSave());
        starts.addActionListener(event -> begin(Controls.selected(starts)));
        onLetter("R", pairs::reverse);
        onLetter("T", pairs::tie);
        offerStarts(List.of());
        begin(start);
        files.readSaved(this::offerStarts, trouble::complain);
    }

    private void offerStarts(List<NamedRules> saved) {
        List<NamedRules> tables = new ArrayList<>(Lists.transform(Rules.builtInNames(), NamedRules::open));
        tables.addAll(saved);
        files.lastOpened().ifPresent(tables::add);
        tables.removeIf(table -> table.rules().shapes().size() > TableSketch.MOST_SHAPES);
        Set<Start> all = new LinkedHashSet<>(List.of(new Start(Optional.empty(), false)));
        tables.forEach(table -> all.add(new Start(Optional.of(table), saved.contains(table))));
        all.add(start);
        DefaultComboBoxModel<Start> model = new DefaultComboBoxModel<>(all.toArray(Start[]::new));
        model.setSelectedItem(start);
        starts.setModel(model);
    }

    private void begin(Start from) {
        start = from;
        sketch = files.sketch(from.table());
        name.setText(from.saved() ? from.table().orElseThrow().name() : "");
        showNames(sketch.names());
        shapes.selectAll();
        delete.setVisible(from.saved());
    }

    private void showNames(List<String> names) {
        shapes.setText(String.join(", ", names));
    }

    private void addIdea() {
        if (sketch.names().size() == TableSketch.MOST_SHAPES) {
            shapesRow.note().explain("That is all that can be drawn. Larger tables are written as files.");
        } else {
            showNames(Stream.concat(sketch.names().stream(), Stream.of(sketch.idea()))
                    .toList());
        }
    }

    private void shapesTyped() {
        try {
            sketch.name(shapes.getText());
            wrongShapes = "";
        } catch (InvalidInputException unfit) {
            wrongShapes = Wording.cause(unfit);
        }
        shapesRow.note().explain(wrongShapes);
        name.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, suggestedName());
        name.repaint();
        pairs.list(sketch);
    }

    private String suggestedName() {
        return Wording.shortened(String.join(" ", sketch.names().subList(0, 3)), LONGEST_NAME);
    }

    private void makeFair() {
        sketch.makeFair();
        pairs.list(sketch);
    }

    private void redraw() {
        trouble.complain("");
        poster.draw(sketch, pairs.picked());
    }

    private void askToSave() {
        if (!wrongShapes.isEmpty()) {
            shapesRow.note().complain(wrongShapes);
            shapesRow.takeFocus();
            return;
        }
        String typed = name.getText().isBlank() ? suggestedName() : name.getText();
        boolean changesItself =
                start.saved() && start.table().orElseThrow().name().equals(typed);
        Optional<NamedRules> from = start.table();
        Runnable save = () -> trouble.attempt(
                () -> files.save(from, typed, made.andThen(saved -> navigator.back()), trouble::announce));
        Runnable ask = () -> navigator.ask("You have a table of that name.", "Replace it", save);
        Errand<Boolean> replacesAnother = records -> records.savedTables().has(typed) && !changesItself;
        navigator.files().send(replacesAnother, replaces -> (replaces ? ask : save).run(), trouble::announce);
    }

    private void askToDelete() {
        NamedRules table = start.table().orElseThrow();
        navigator.ask(
                "Delete " + table.name() + "? Its kept matches stay.",
                "Delete for good",
                () -> files.delete(table, navigator::back, trouble::announce));
    }
}
