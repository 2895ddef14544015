package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;
import sps.swing.art.Drawing;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.theme.Zoom;

/** A read-only table of plain text, in which a column may be drawn as coloured pills. */
public final class RowTable<R> extends JTable {
    /** A column is as wide as it says, or takes what is left if it says 0. One that is centred is of pills. */
    public record Column<R>(String title, int width, int alignment, Function<R, String> text, Function<R, Ink> ink) {
        /** Makes a column of text. */
        public static <R> Column<R> words(String title, int width, Function<R, String> text) {
            return new Column<>(title, width, Text.LEFT, text, row -> Ink.TEXT);
        }

        /** Makes a column that keeps to the right. */
        public static <R> Column<R> figures(String title, int width, Function<R, Object> value) {
            return new Column<>(title, width, Text.RIGHT, value.andThen(String::valueOf), row -> Ink.TEXT);
        }

        /** Makes a column of coloured pills. */
        public static <R> Column<R> pills(String title, int width, Function<R, String> text, Function<R, Ink> ink) {
            return new Column<>(title, width, Text.CENTER, text, ink);
        }

        private Text drawn(R row) {
            return alignment == Text.CENTER
                    ? new Text(text.apply(row), TextStyle.LABEL, ink.apply(row)).pill()
                    : new Text(text.apply(row), TextStyle.BODY, ink.apply(row)).aligned(alignment);
        }

        private String spoken(R row) {
            return text.apply(row).isEmpty() ? "" : (title + " " + text.apply(row)).strip();
        }
    }

    private final List<Column<R>> columns;
    private final Rows model = new Rows();
    private List<R> rows = List.of();
    private @Nullable Function<R, Color> colours;

    /** Takes the table's name for screen readers, and its columns. */
    public RowTable(String name, List<Column<R>> columns) {
        this.columns = columns;
        setModel(model);
        setOpaque(false);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setAutoResizeMode(AUTO_RESIZE_ALL_COLUMNS);
        // Tab leaves the table, rather than visiting every cell.
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        // F2 would try to edit a cell, and never reach the hall of fame.
        getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("F2"), "none");
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().setResizingAllowed(false);
        Zoom.follow(this, this::measure);
        getTableHeader().setDefaultRenderer((table, title, selected, focused, row, at) -> heading(columns.get(at)));
        setDefaultRenderer(
                Object.class, (table, text, selected, focused, row, at) -> cell(rows.get(row), at, selected, focused));
        Controls.named(this, name);
    }

    private void measure() {
        setRowHeight(scale(42));
        getTableHeader().setPreferredSize(new Dimension(0, scale(32)));
        for (int i = 0; i < columns.size(); i++) {
            int width = scale(columns.get(i).width());
            if (width > 0) {
                // A column's least width cannot be set above its greatest.
                getColumnModel().getColumn(i).setMinWidth(0);
                getColumnModel().getColumn(i).setMaxWidth(width);
                getColumnModel().getColumn(i).setMinWidth(width);
            }
        }
    }

    private Component heading(Column<R> column) {
        Text title = new Text(column.title(), TextStyle.LABEL).aligned(column.alignment());
        return Controls.named(new Cell(false, false).pad(1, 8).grow(title), column.title());
    }

    private Component cell(R row, int place, boolean selected, boolean focused) {
        Column<R> column = columns.get(place);
        Stack cell = new Cell(selected, focused).pad(1, 8);
        if (colours != null && column.width() == 0) {
            cell.with(Drawing.dot(colours.apply(row)));
        }
        cell.grow(column.drawn(row));
        // Going down the first column reads each row whole.
        Stream<Column<R>> spoken = place == 0 ? columns.stream() : Stream.of(column);
        return Controls.named(
                cell, Announcer.inSentences(spoken.map(said -> said.spoken(row)).toArray(String[]::new)));
    }

    @Override
    protected void processFocusEvent(FocusEvent event) {
        super.processFocusEvent(event);
        if (event.getID() == FocusEvent.FOCUS_GAINED && getSelectedRow() < 0 && !rows.isEmpty()) {
            changeSelection(0, 0, false, false);
        }
    }

    /** Acts on a row when it is clicked, or has the focus at Enter or Space. */
    public void onOpen(Consumer<R> open) {
        IntConsumer at = row -> {
            if (row >= 0) {
                open.accept(rows.get(row));
            }
        };
        Controls.bind(this, "ENTER", () -> at.accept(getSelectedRow()));
        Controls.bind(this, "SPACE", () -> at.accept(getSelectedRow()));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Controls.onPress(this, press -> at.accept(rowAtPoint(press.getPoint())));
    }

    /** Puts a dot of each row's colour into the column that takes what is left. */
    public void colourBy(Function<R, Color> colour) {
        colours = colour;
    }

    /** Replaces the rows. */
    public void fill(List<R> listed) {
        rows = listed;
        model.fireTableDataChanged();
    }

    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return columns.size();
        }

        @Override
        public String getColumnName(int column) {
            return columns.get(column).title();
        }

        @Override
        public String getValueAt(int row, int column) {
            return columns.get(column).text().apply(rows.get(row));
        }
    }
}
