package sps.swing.editor;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.util.List;
import java.util.Optional;
import javax.swing.JTextField;
import sps.core.rules.TableSketch;
import sps.core.rules.TableSketch.Pair;
import sps.swing.flow.Wording;
import sps.swing.screen.Note;
import sps.swing.theme.Zoom;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;

/** A sketch's pairs, and the controls that change the one that is picked. */
final class PairList extends Stack {
    private static final int ROW_HEIGHT = 28;

    private final Runnable changed;
    private final Note trouble;
    private final RowTable<Pair> rows = new RowTable<>(
            "Pairs", List.of(Column.words("Who beats whom", 0, pair -> Wording.pair(this.sketch, pair))));
    private final JTextField verb = Controls.field("Verb", "", "Verb, if you like");
    private TableSketch sketch = new TableSketch();
    private List<Pair> pairs = List.of();
    private boolean filling;

    PairList(Runnable changed, Note trouble) {
        super(Axis.COLUMN, 4);
        this.changed = changed;
        this.trouble = trouble;
        Zoom.follow(rows, () -> rows.setRowHeight(scale(ROW_HEIGHT)));
        rows.getSelectionModel().addListSelectionListener(event -> pickChanged());
        Controls.bind(rows, "SPACE", this::reverse);
        Controls.bind(rows, "ENTER", verb::requestFocusInWindow);
        Controls.onEdit(verb, this::verbTyped);
        verb.addActionListener(event -> {
            rows.changeSelection((rows.getSelectedRow() + 1) % pairs.size(), 0, false, false);
            verb.selectAll();
        });
        grow(new Scroller(rows))
                .with(Stack.row(2)
                        .with(Controls.button("Reverse", "R", this::reverse), Controls.button("Tie", "T", this::tie))
                        .grow(verb));
    }

    /** Lists a sketch anew, as its shapes have changed. */
    void list(TableSketch shown) {
        int row = shown == sketch ? rows.getSelectedRow() : 0;
        sketch = shown;
        pairs = shown.pairs();
        rows.fill(pairs);
        rows.changeSelection(Math.max(0, Math.min(row, pairs.size() - 1)), 0, false, false);
    }

    Pair picked() {
        return pairs.get(Math.max(0, Math.min(rows.getSelectedRow(), pairs.size() - 1)));
    }

    void pickAndReverse(Pair pair) {
        rows.changeSelection(pairs.indexOf(pair), 0, false, false);
        rows.requestFocusInWindow();
        reverse();
    }

    void reverse() {
        sketch.reverse(picked());
        decided();
    }

    void tie() {
        sketch.tie(picked());
        decided();
    }

    private void decided() {
        pickChanged();
        Announcer.announce(rows, Wording.pair(sketch, picked()));
    }

    private void pickChanged() {
        Optional<Pair> win = sketch.winnerFirst(picked());
        filling = true;
        verb.setText(win.map(pair -> sketch.verb(pair.one(), pair.other()))
                .filter(words -> !words.equals("beats"))
                .orElse(""));
        verb.setEditable(win.isPresent());
        filling = false;
        rows.repaint();
        changed.run();
    }

    private void verbTyped() {
        if (!filling) {
            trouble.attempt(() -> {
                sketch.setVerb(picked(), verb.getText());
                rows.repaint();
                changed.run();
            });
        }
    }
}
