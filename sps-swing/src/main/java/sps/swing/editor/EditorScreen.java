package sps.swing.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.collect.Lists;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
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

    private final Navigator navigator;
    private final Sketches sketches;
    private final Optional<NamedRules> opened;
    private final Consumer<NamedRules> made;
    private final JComboBox<Optional<NamedRules>> starts = Controls.combo("Start from", EditorScreen::label);
    private final JTextField shapes = Controls.field("Shapes", "", "Dragon, Knight, Wizard");
    private final JTextField name = Controls.field("Table’s name", "", "");
    private final FormRow shapesRow =
            new FormRow("Shapes", Stack.row(2).grow(shapes).with(new Button("Add one", this::addIdea)), shapes);
    private final Note trouble = new Note();
    private final PairList pairs = new PairList(this::redraw, trouble);
    private final SketchPoster poster = new SketchPoster(pairs::pickAndReverse, this::makeFair);
    private final Button delete = new Button("Delete", this::askToDelete);
    private List<NamedRules> savedTables = List.of();
    private Optional<NamedRules> start;
    private TableSketch sketch;
    private String wrongShapes = "";

    /** Takes any saved table to change, any other to offer as a start, and what is told of a table that was saved. */
    public EditorScreen(
            Optional<NamedRules> saved,
            Optional<NamedRules> opened,
            Sketches sketches,
            Navigator navigator,
            Consumer<NamedRules> made) {
        this.navigator = navigator;
        this.sketches = sketches;
        this.opened = opened;
        this.made = made;
        this.start = saved;
        this.sketch = sketches.from(saved);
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
        offerStarts(saved.stream().toList());
        begin(start);
        navigator.files().readSavedTables(this::offerStarts, trouble::complain);
    }

    private static String label(Optional<NamedRules> start) {
        return start.map(Wording::table).orElse("A new table");
    }

    private void offerStarts(List<NamedRules> saved) {
        savedTables = saved;
        Set<NamedRules> tables = new LinkedHashSet<>(Lists.transform(Rules.builtInNames(), NamedRules::open));
        tables.addAll(saved);
        opened.ifPresent(tables::add);
        start.ifPresent(tables::add);
        tables.removeIf(table -> table.rules().shapes().size() > TableSketch.MOST_SHAPES);
        DefaultComboBoxModel<Optional<NamedRules>> model = new DefaultComboBoxModel<>();
        model.addElement(Optional.empty());
        tables.forEach(table -> model.addElement(Optional.of(table)));
        model.setSelectedItem(start);
        starts.setModel(model);
    }

    /** The name of the saved table that is being changed; empty if the sketch started from any other. */
    private String ownName() {
        return start.filter(savedTables::contains).map(NamedRules::name).orElse("");
    }

    private void begin(Optional<NamedRules> from) {
        start = from;
        sketch = sketches.from(from);
        name.setText(ownName());
        showNames(sketch.names());
        shapes.selectAll();
        delete.setVisible(!ownName().isEmpty());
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

    private String typedName() {
        return name.getText().isBlank() ? suggestedName() : name.getText();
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
        String typed = typedName();
        Optional<NamedRules> own = start.filter(table -> typed.equals(ownName()));
        Optional<NamedRules> from = start;
        TableSketch drawn = sketch;
        Runnable save = () -> trouble.attempt(() -> save(typed, drawn.rules(), from));
        Errand<Boolean> replacesAnother = records -> records.savedTables().has(typed)
                && own.filter(records.savedTables().all(damaged -> {})::contains)
                        .isEmpty();
        String question =
                own.isPresent() ? typed + " has been changed elsewhere." : "You have a table called " + typed + ".";
        // The name may be changed while the question is up.
        Supplier<Runnable> replace = () -> typed.equals(typedName()) ? save : this::askToSave;
        Consumer<Boolean> decide = replaces -> {
            if (!replaces) {
                save.run();
            } else if (isOpen()) {
                moveFocus(name);
                navigator.ask(question, "Replace it", () -> replace.get().run());
            }
        };
        navigator.files().send(replacesAnother, decide, trouble::announce);
    }

    private void save(String typed, Rules rules, Optional<NamedRules> from) {
        Errand<NamedRules> saving = records -> records.savedTables().save(typed, rules);
        navigator.files().send(saving, made.andThen(saved -> finish(from)), trouble::announce);
    }

    private void askToDelete() {
        String doomed = start.orElseThrow().name();
        Optional<NamedRules> from = start;
        Errand<Optional<NamedRules>> deleting = records -> {
            records.savedTables().delete(doomed);
            return from;
        };
        Runnable goAhead = () -> navigator.files().send(deleting, this::finish, trouble::announce);
        navigator.ask("Delete " + doomed + "? Its kept matches stay.", "Delete for good", goAhead);
    }

    private void finish(Optional<NamedRules> from) {
        sketches.drop(from);
        if (isOpen()) {
            navigator.back();
        }
    }
}
