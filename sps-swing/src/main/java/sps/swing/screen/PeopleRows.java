package sps.swing.screen;

import java.util.ArrayList;
import java.util.List;
import sps.core.host.Leaderboard;
import sps.swing.theme.Ink;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.wording.Phrases;

/** The table of an evening among people. */
final class PeopleRows {
    private PeopleRows() {}

    static RowTable<Leaderboard.Row> of(String name, Leaderboard people) {
        List<Column<Leaderboard.Row>> columns = new ArrayList<>(List.of(
                Column.figures("Rank", 46, row -> row.place() == 0 ? "–" : row.place()),
                Column.words("Player", 0, Leaderboard.Row::name),
                Column.figures("Won", 44, Leaderboard.Row::won),
                Column.figures("Drawn", 56, Leaderboard.Row::drawn),
                Column.figures("Lost", 44, Leaderboard.Row::lost),
                Column.figures("Margin", 58, row -> Phrases.signed(row.margin()))));
        if (Phrases.hasMarks(people)) {
            columns.add(Column.pills(
                    "",
                    people.rows().stream().anyMatch(row -> row.place() == 0 && row.left() > 0) ? 100 : 80,
                    row -> Phrases.mark(people, row),
                    row -> people.isBest(row) ? Ink.WIN : people.isWorst(row) ? Ink.LOSS : Ink.MUTED));
        }
        RowTable<Leaderboard.Row> table = new RowTable<>(name, columns);
        table.fill(people.rows());
        return table;
    }
}
