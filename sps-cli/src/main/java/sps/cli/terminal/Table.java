package sps.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A boxed table that keeps within the screen by wrapping its widest left-aligned columns. */
public final class Table {
    private static final int NARROWEST_WRAP = 12;

    /** A heading, and the side to which its cells keep. */
    public record Column(String heading, boolean rightAligned) {}

    private record Row(Ink ink, List<String> cells) {}

    private final List<Column> columns;
    private final List<Row> rows = new ArrayList<>();

    /** Starts a table without rows. */
    public Table(List<Column> columns) {
        this.columns = columns;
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

    /** With a plain look, each row is a sentence that names its columns. */
    public void print(Output out, Look look) {
        if (look.plain()) {
            rows.forEach(row -> out.println(sentence(row)));
            return;
        }
        Row heading = new Row(Ink.BOLD, columns.stream().map(Column::heading).toList());
        int[] widths = widths(heading);
        out.println(rule(look, widths, look.glyph("╭┬╮", "+++")));
        print(out, look, widths, heading);
        out.println(rule(look, widths, look.glyph("├┼┤", "+++")));
        for (Row row : rows) {
            print(out, look, widths, row);
        }
        out.println(rule(look, widths, look.glyph("╰┴╯", "+++")));
    }

    private String sentence(Row row) {
        StringJoiner sentence = new StringJoiner(", ");
        for (int i = 0; i < columns.size(); i++) {
            if (!row.cells().get(i).isEmpty()) {
                sentence.add(columns.get(i).heading() + ": " + row.cells().get(i));
            }
        }
        return sentence + (sentence.toString().endsWith(".") ? "" : ".");
    }

    private int[] widths(Row heading) {
        int[] widths = new int[columns.size()];
        int total = 1;
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Text.width(heading.cells().get(i));
            for (Row row : rows) {
                widths[i] = Math.max(widths[i], Text.width(row.cells().get(i)));
            }
            total += widths[i] + 3;
        }
        for (; total > Text.COLUMNS && widestWrappable(widths) >= 0; total--) {
            widths[widestWrappable(widths)]--;
        }
        return widths;
    }

    private int widestWrappable(int[] widths) {
        int widest = -1;
        for (int i = 0; i < widths.length; i++) {
            if (!columns.get(i).rightAligned() && widths[i] > (widest < 0 ? NARROWEST_WRAP : widths[widest])) {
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
