package sps.swing.screen;

import java.util.stream.Stream;
import sps.core.game.Standing;
import sps.core.host.Leaderboard;
import sps.swing.theme.Ink;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.wording.TableWording;

/** Draws a leaderboard as a table. */
public final class LeaderboardRows {
    private LeaderboardRows() {}

    /** Takes the table's name for screen readers. Without room for a column of marks, they follow the names. */
    public static RowTable<Standing> of(String name, Leaderboard board, boolean hasRoom) {
        RowTable<Standing> table = new RowTable<>(
                name,
                TableWording.columns(board, false).stream()
                        .filter(column -> hasRoom || column.kind() != TableWording.Kind.MARK)
                        .map(column -> drawn(column, board, hasRoom))
                        .toList());
        table.fill(board.rows());
        return table;
    }

    private static Column<Standing> drawn(TableWording.Column column, Leaderboard board, boolean hasRoom) {
        int letters = Stream.concat(
                        Stream.of(column.heading()), board.rows().stream().map(column.cell()))
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        int width = 20 + 8 * letters;
        return switch (column.kind()) {
            case NAME ->
                Column.words(
                        column.heading(),
                        0,
                        row -> row.name()
                                + (hasRoom || TableWording.mark(board, row).isEmpty()
                                        ? ""
                                        : " (" + TableWording.mark(board, row) + ")"));
            case WORD -> Column.words(column.heading(), width, column.cell());
            case FIGURE -> Column.figures(column.heading(), Math.max(48, width - 4), column.cell()::apply);
            case MARK ->
                Column.pills(
                        "",
                        Math.max(80, width + 8),
                        column.cell(),
                        row -> board.mark(row)
                                .map(mark -> switch (mark) {
                                    case BEST -> Ink.WIN;
                                    case WORST -> Ink.LOSS;
                                    case WENT_HOME -> Ink.MUTED;
                                })
                                .orElse(Ink.MUTED));
        };
    }
}
