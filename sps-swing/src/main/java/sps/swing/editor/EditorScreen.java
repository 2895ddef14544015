package sps.swing.editor;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.collect.Lists;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.TableSketch;
import sps.swing.flow.TableFiles;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.FormRow;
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

    private final TableFiles files;
    private final Consumer<Optional<NamedRules>> leave;
    private final JComboBox<Start> starts = Controls.combo("Start from", Start::label);
    private final JTextField shapes = Controls.field("Shapes", "", "Dragon, Knight, Wizard");
    private final JTextField name = Controls.field("Table’s name", "", "");
    private final FormRow shapesRow =
            new FormRow("Shapes", Stack.row(2).grow(shapes).with(new Button("Add one", this::addIdea)), shapes);
    private final Text trouble = new Text("", TextStyle.SMALL, Ink.LOSS).lines(3);
    private final PairList pairs = new PairList(this::redraw, this::tell);
    private final SketchPoster poster = new SketchPoster(this::arrowClicked, this::makeFair);
    private final Stack foot = Stack.column(4);
    private Start start;
    private TableSketch sketch;
    private @Nullable String wrongShapes;
    private boolean asking;

    /** Takes the saved table to change, if any, and what leaves the page, which is told of a table that was saved. */
    public EditorScreen(Optional<NamedRules> saved, TableFiles files, Consumer<Optional<NamedRules>> leave) {
        this.files = files;
        this.leave = leave;
        this.start = new Start(saved, saved.isPresent());
        this.sketch = files.sketch(saved);
        Stack card = Stack.column(4)
                .card()
                .pad(12, 16)
                .with(
                        new Text("Make your own", TextStyle.TITLE, Ink.TEXT),
                        new FormRow("Start from", starts, starts),
                        shapesRow)
                .grow(pairs)
                .with(new FormRow("Name", name, name), trouble, foot);
        fill(Stack.row(12).grow(poster, 10).grow(card, 11), shapes);
        Controls.onEdit(shapes, this::shapesTyped);
        Controls.onEdit(name, () -> tell(""));
        shapes.addActionListener(event -> shapes.transferFocus());
        name.addActionListener(event -> askToSave());
        starts.addActionListener(event -> begin(Controls.selected(starts)));
        onLetter("R", pairs::reverse);
        onLetter("T", pairs::tie);
        offerStarts(List.of());
        begin(start);
        files.readSaved(this::offerStarts, this::tell);
    }

    private void offerStarts(List<NamedRules> saved) {
        Set<Start> all = new LinkedHashSet<>(List.of(new Start(Optional.empty(), false)));
        Stream.of(
                        Lists.transform(Rules.builtInNames(), NamedRules::open),
                        saved,
                        files.lastOpened().stream().toList())
                .flatMap(List::stream)
                .filter(table -> table.rules().shapes().size() <= TableSketch.MOST_SHAPES)
                .forEach(table -> all.add(new Start(Optional.of(table), saved.contains(table))));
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
        offerActions();
    }

    private void showNames(List<String> names) {
        shapes.setText(String.join(", ", names));
    }

    private void addIdea() {
        if (sketch.names().size() == TableSketch.MOST_SHAPES) {
            shapesRow.explain("That is all that can be drawn. Larger tables are written as files.");
        } else {
            showNames(Stream.concat(sketch.names().stream(), Stream.of(sketch.idea()))
                    .toList());
        }
    }

    private void shapesTyped() {
        try {
            sketch.name(shapes.getText());
            wrongShapes = null;
            shapesRow.explain("");
        } catch (InvalidInputException unfit) {
            wrongShapes = Wording.problem(Wording.cause(unfit));
            shapesRow.explain(wrongShapes);
        }
        name.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, suggestedName());
        name.repaint();
        pairs.list(sketch);
    }

    private String suggestedName() {
        return Wording.shortened(String.join(" ", sketch.names().subList(0, 3)), LONGEST_NAME);
    }

    private void arrowClicked(Shape one, Shape other) {
        pairs.pick(one, other);
        pairs.reverse();
    }

    private void makeFair() {
        sketch.makeFair();
        pairs.list(sketch);
    }

    private void redraw() {
        tell("");
        poster.draw(sketch, pairs.picked());
    }

    private void offerActions() {
        asking = false;
        Stack actions = Stack.row(2);
        if (start.saved()) {
            actions.with(new Button("Delete", this::askToDelete));
        }
        actions.with(Controls.button("Back", "Esc", () -> leave.accept(Optional.empty())))
                .grow(new Button("Save", this::askToSave).primary());
        foot.clear().fixed(actions, 40);
    }

    private void askToSave() {
        if (wrongShapes != null) {
            shapesRow.complain(wrongShapes);
            shapesRow.takeFocus();
            return;
        }
        String typed = name.getText().isBlank() ? suggestedName() : name.getText();
        boolean changesItself =
                start.saved() && start.table().orElseThrow().name().equals(typed);
        files.isTaken(
                typed,
                taken -> {
                    if (taken && !changesItself) {
                        ask("You have a table of that name.", "Replace it", () -> save(typed));
                    } else {
                        save(typed);
                    }
                },
                this::complain);
    }

    private void save(String typed) {
        try {
            files.save(typed, sketch.rules(), saved -> finish(Optional.of(saved)), this::complain);
        } catch (InvalidInputException unbeatable) {
            complain(Wording.cause(unbeatable));
        }
    }

    private void askToDelete() {
        NamedRules table = start.table().orElseThrow();
        ask(
                "Delete " + table.name() + "? Its kept matches stay.",
                "Delete for good",
                () -> files.delete(table, gone -> finish(Optional.empty()), this::complain));
    }

    private void finish(Optional<NamedRules> saved) {
        files.dropSketch(start.table());
        leave.accept(saved);
    }

    private void ask(String question, String yes, Runnable action) {
        asking = true;
        Button keep = new Button("Keep it", this::stepBack).primary();
        keep.getAccessibleContext().setAccessibleDescription(question);
        foot.clear()
                .with(new Text(question, TextStyle.STRONG, Ink.LOSS).lines(2))
                .fixed(Stack.row(2).grow(new Button(yes, action)).grow(keep), 40);
        keep.requestFocusInWindow();
    }

    private void complain(String cause) {
        stepBack();
        tell(cause);
        Announcer.announce(trouble, cause);
    }

    private void tell(String cause) {
        trouble.setText(Wording.problem(cause));
        trouble.setVisible(!cause.isEmpty());
    }

    @Override
    public boolean stepBack() {
        boolean wasAsking = asking;
        if (wasAsking) {
            offerActions();
            name.requestFocusInWindow();
        }
        return wasAsking;
    }
}
