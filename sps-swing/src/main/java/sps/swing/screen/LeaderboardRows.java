package sps.swing.screen;

import java.util.List;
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
        List<Column<Standing>> columns = TableWording.columns(board, false).stream()
                .filter(column -> hasRoom || column.kind() != TableWording.Kind.MARK)
                .map(column -> drawn(column, board, hasRoom))
                .toList();
        RowTable<Standing> table = new RowTable<>(name, columns);
        table.fill(board.rows());
        return table;
    }

    private static Column<Standing> drawn(TableWording.Column column, Leaderboard board, boolean hasRoom) {
        Stream<String> cells = board.rows().stream().map(column.cell());
        int width =
                20 + 8 * cells.mapToInt(String::length).reduce(column.heading().length(), Math::max);
        return switch (column.kind()) {
            case NAME -> Column.words(column.heading(), 0, hasRoom ? Standing::name : row -> marked(row, board));
            case WORD -> Column.words(column.heading(), width, column.cell());
            case FIGURE -> Column.figures(column.heading(), Math.max(48, width - 4), column.cell()::apply);
            case MARK -> Column.pills("", Math.max(80, width + 8), column.cell(), row -> inkOf(row, board));
        };
    }

    private static String marked(Standing row, Leaderboard board) {
        String mark = TableWording.mark(board, row);
        return mark.isEmpty() ? row.name() : row.name() + " (" + mark + ")";
    }

    private static Ink inkOf(Standing row, Leaderboard board) {
        return switch (board.mark(row).orElse(Leaderboard.Mark.WENT_HOME)) {
            case BEST -> Ink.WIN;
            case WORST -> Ink.LOSS;
            case WENT_HOME -> Ink.MUTED;
        };
    }
}
