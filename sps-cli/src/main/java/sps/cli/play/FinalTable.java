package sps.cli.play;

import java.util.List;
import java.util.Map;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.TextTable;
import sps.core.game.Standing;
import sps.core.host.Leaderboard;
import sps.core.host.Leaderboard.Mark;
import sps.wording.Phrases;
import sps.wording.TableWording;

/** Prints the leaderboard of an evening or a party. */
record FinalTable(Leaderboard board, Dialogue dialogue) {
    static final String TITLE = "Final scores";

    private static final Map<Mark, Ink> INKS =
            Map.of(Mark.BEST, Ink.GREEN, Mark.WORST, Ink.RED, Mark.WENT_HOME, Ink.FAINT);

    /** A narrow screen gets fewer columns, so that it still gets a table. */
    void print(String title, List<String> notes) {
        dialogue.paragraph(Ink.BOLD, title);
        if (board.rows().isEmpty()) {
            dialogue.say("Nobody played.");
            return;
        }
        List<TableWording.Column> columns = TableWording.columns(
                board, dialogue.look().isNarrow() && !dialogue.look().plain());
        TextTable<Standing> table = new TextTable<>(board.rows());
        for (TableWording.Column column : columns) {
            if (column.kind() == TableWording.Kind.FIGURE) {
                table.right(column.heading(), column.cell());
            } else {
                table.left(column.heading(), column.cell());
            }
        }
        table.print(dialogue, row -> board.mark(row).map(INKS::get).orElse(Ink.NONE));
        if (columns.stream().noneMatch(column -> column.kind() == TableWording.Kind.MARK)) {
            board.rows().stream()
                    .filter(row -> !TableWording.mark(board, row).isEmpty())
                    .forEach(row -> dialogue.say(row.name() + ": " + TableWording.mark(board, row)));
        }
        notes.forEach(dialogue::say);
        printTrophy();
    }

    void printTrophy() {
        if (board.ranksPeople() && !board.trophyWinners().isEmpty()) {
            dialogue.say(Ink.BOLD_GREEN, "The trophy goes to " + Phrases.listed(board.trophyWinners(), "and") + "!");
        }
    }
}
