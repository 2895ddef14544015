package sps.cli.terminal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A boxed table with a row for each item, which keeps within the screen by wrapping its widest left-aligned columns. */
public final class TextTable<T> {
    private static final int NARROWEST_WRAP = 12;

    private record Column<T>(String heading, boolean rightAligned, Function<T, ?> cell) {}

    private final List<T> items;
    private final List<Column<T>> columns = new ArrayList<>();

    /** Starts a table without columns. Cells are made as they are needed, to save memory. */
    public TextTable(List<T> items) {
        this.items = items;
    }

    /** Adds a column of words. */
    public TextTable<T> left(String heading, Function<T, ?> cell) {
        columns.add(new Column<>(heading, false, cell));
        return this;
    }

    /** Adds a column of figures. */
    public TextTable<T> right(String heading, Function<T, ?> cell) {
        columns.add(new Column<>(heading, true, cell));
        return this;
    }

    /** Prints the rows in no colour. */
    public void print(Dialogue screen) {
        print(screen, item -> Ink.NONE);
    }

    /** With a plain look, or where a narrow screen has no room for a table, each row is a sentence that names its columns. */
    public void print(Dialogue screen, Function<T, Ink> ink) {
        Look look = screen.look();
        if (look.plain()) {
            items.forEach(item -> screen.say(String.join(" ", phrases(item))));
            return;
        }
        List<String> headings = Lists.transform(columns, Column::heading);
        int[] widths = widths(Iterables.concat(List.of(headings), Lists.transform(items, this::cells)), look);
        if (look.isNarrow() && total(widths) > look.columns()) {
            for (T item : items) {
                List<String> lines = Text.flow(phrases(item), look.columns() - 2);
                List<String> painted = Lists.transform(lines, line -> look.paint(ink.apply(item), line));
                screen.out().println(String.join("\n  ", painted));
            }
            return;
        }
        printRule(screen, widths, look.glyph("╭┬╮", "+++"));
        printRow(screen, widths, Ink.BOLD, headings);
        printRule(screen, widths, look.glyph("├┼┤", "+++"));
        items.forEach(item -> printRow(screen, widths, ink.apply(item), cells(item)));
        printRule(screen, widths, look.glyph("╰┴╯", "+++"));
    }

    private List<String> cells(T item) {
        return columns.stream()
                .map(column -> column.cell().apply(item).toString())
                .toList();
    }

    private List<String> phrases(T item) {
        List<String> phrases = new ArrayList<>();
        for (Column<T> column : columns) {
            String cell = column.cell().apply(item).toString();
            if (!cell.isEmpty()) {
                phrases.add(column.heading() + ": " + cell.strip() + ",");
            }
        }
        String last = phrases.remove(phrases.size() - 1);
        phrases.add(last.substring(0, last.length() - 1) + (last.endsWith(".,") ? "" : "."));
        return phrases;
    }

    private int[] widths(Iterable<List<String>> rows, Look look) {
        int[] widths = new int[columns.size()];
        int[] floors = new int[columns.size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], Text.width(row.get(i)));
                // A narrow screen has sentences to fall back on, and need not split a word.
                floors[i] = Ints.max(NARROWEST_WRAP, floors[i], look.isNarrow() ? Text.longestWord(row.get(i)) : 0);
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

    private static void printRule(Dialogue screen, int[] widths, String joints) {
        StringJoiner rule = new StringJoiner(joints.substring(1, 2), joints.substring(0, 1), joints.substring(2));
        for (int width : widths) {
            rule.add(screen.look().glyph("─", "-").repeat(width + 2));
        }
        screen.draw(Ink.FAINT, rule.toString());
    }

    private void printRow(Dialogue screen, int[] widths, Ink ink, List<String> cells) {
        Look look = screen.look();
        String bar = look.paint(Ink.FAINT, look.glyph("│", "|"));
        List<Iterator<String>> wrapped = IntStream.range(0, widths.length)
                .mapToObj(i -> Text.wrap(cells.get(i), widths[i]).iterator())
                .toList();
        while (wrapped.stream().anyMatch(Iterator::hasNext)) {
            StringJoiner line = new StringJoiner(" " + bar + " ", bar + " ", " " + bar);
            for (int i = 0; i < widths.length; i++) {
                String part = wrapped.get(i).hasNext() ? wrapped.get(i).next() : "";
                boolean right = columns.get(i).rightAligned();
                line.add(look.paint(ink, right ? Text.padStart(part, widths[i]) : Text.padEnd(part, widths[i])));
            }
            screen.out().println(line.toString());
        }
    }
}
