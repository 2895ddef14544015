package sps.cli.terminal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** A boxed table that keeps within the screen by wrapping its widest left-aligned columns. */
public final class TextTable {
    private static final int NARROWEST_WRAP = 12;

    /** A heading, and the side to which its cells keep. */
    public record Column(String heading, boolean rightAligned) {}

    private record Row(Ink ink, List<String> cells) {}

    private final List<Column> columns;
    private final List<Row> rows;

    /** Starts a table without rows. */
    public TextTable(List<Column> columns) {
        this.columns = columns;
        this.rows = new ArrayList<>();
    }

    /** Makes a table to which nothing can be added, and whose cells are made as they are needed, to save memory. */
    public <T> TextTable(List<Column> columns, List<T> items, Function<T, List<String>> cells) {
        this.columns = columns;
        this.rows = Lists.transform(items, item -> new Row(Ink.NONE, cells.apply(item)));
    }

    /** Makes a column of words. */
    public static Column left(String heading) {
        return new Column(heading, false);
    }

    /** Makes a column of figures. */
    public static Column right(String heading) {
        return new Column(heading, true);
    }

    /** Adds a row, with a cell for each column. */
    public void add(Ink ink, List<String> cells) {
        rows.add(new Row(ink, cells));
    }

    /** With a plain look, or where a narrow screen has no room for a table, each row is a sentence that names its columns. */
    public void print(Output out, Look look) {
        if (look.plain()) {
            rows.forEach(row -> out.println(String.join(" ", phrases(row))));
            return;
        }
        Row heading = new Row(Ink.BOLD, columns.stream().map(Column::heading).toList());
        int[] widths = widths(heading, look);
        if (look.isNarrow() && total(widths) > look.columns()) {
            for (Row row : rows) {
                List<String> lines = Text.flow(phrases(row), look.columns() - 2);
                for (int i = 0; i < lines.size(); i++) {
                    out.println((i == 0 ? "" : "  ") + look.paint(row.ink(), lines.get(i)));
                }
            }
            return;
        }
        out.println(rule(look, widths, look.glyph("╭┬╮", "+++")));
        print(out, look, widths, heading);
        out.println(rule(look, widths, look.glyph("├┼┤", "+++")));
        for (Row row : rows) {
            print(out, look, widths, row);
        }
        out.println(rule(look, widths, look.glyph("╰┴╯", "+++")));
    }

    private List<String> phrases(Row row) {
        List<String> phrases = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (!row.cells().get(i).isEmpty()) {
                phrases.add(columns.get(i).heading() + ": " + row.cells().get(i).strip() + ",");
            }
        }
        String last = phrases.remove(phrases.size() - 1);
        phrases.add(last.substring(0, last.length() - 1) + (last.endsWith(".,") ? "" : "."));
        return phrases;
    }

    private int[] widths(Row heading, Look look) {
        int[] widths = new int[columns.size()];
        int[] floors = new int[columns.size()];
        for (int i = 0; i < widths.length; i++) {
            floors[i] = NARROWEST_WRAP;
            for (Row row : Iterables.concat(List.of(heading), rows)) {
                String cell = row.cells().get(i);
                widths[i] = Math.max(widths[i], Text.width(cell));
                // A narrow screen has sentences to fall back on, and need not split a word.
                floors[i] = Math.max(floors[i], look.isNarrow() ? Text.longestWord(cell) : 0);
            }
        }
        while (total(widths) > look.columns() && widestWrappable(widths, floors) >= 0) {
            widths[widestWrappable(widths, floors)]--;
        }
        return widths;
    }

    private static int total(int[] widths) {
        return 1 + 3 * widths.length + Arrays.stream(widths).sum();
    }

    private int widestWrappable(int[] widths, int[] floors) {
        int widest = -1;
        for (int i = 0; i < widths.length; i++) {
            if (!columns.get(i).rightAligned() && widths[i] > floors[i] && (widest < 0 || widths[i] > widths[widest])) {
                widest = i;
            }
        }
        return widest;
    }

    private static String rule(Look look, int[] widths, String joints) {
        StringJoiner rule = new StringJoiner(joints.substring(1, 2), joints.substring(0, 1), joints.substring(2));
        for (int width : widths) {
            rule.add(look.glyph("─", "-").repeat(width + 2));
        }
        return look.paint(Ink.FAINT, rule.toString());
    }

    private void print(Output out, Look look, int[] widths, Row row) {
        List<List<String>> wrapped = new ArrayList<>();
        int height = 1;
        for (int i = 0; i < widths.length; i++) {
            wrapped.add(Text.wrap(row.cells().get(i), widths[i]));
            height = Math.max(height, wrapped.get(i).size());
        }
        String bar = look.paint(Ink.FAINT, look.glyph("│", "|"));
        for (int level = 0; level < height; level++) {
            StringJoiner line = new StringJoiner(" " + bar + " ", bar + " ", " " + bar);
            for (int i = 0; i < widths.length; i++) {
                String part = level < wrapped.get(i).size() ? wrapped.get(i).get(level) : "";
                boolean right = columns.get(i).rightAligned();
                line.add(look.paint(row.ink(), right ? Text.padStart(part, widths[i]) : Text.padEnd(part, widths[i])));
            }
            out.println(line.toString());
        }
    }
}
