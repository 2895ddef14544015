package sps.cli.play;

import java.util.List;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.TextTable;
import sps.core.game.Standing;
import sps.core.host.Leaderboard;
import sps.wording.Phrases;
import sps.wording.TableWording;

/** Prints the leaderboard of an evening or a party. */
final class FinalTable {
    static final String TITLE = "Final scores";

    private FinalTable() {}

    /** A narrow screen gets fewer columns, so that it still gets a table. */
    static void print(String title, Leaderboard board, List<String> notes, Dialogue dialogue) {
        dialogue.out().println();
        dialogue.say(Ink.BOLD, title);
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
        table.print(
                dialogue,
                row -> board.mark(row)
                        .map(mark -> switch (mark) {
                            case BEST -> Ink.GREEN;
                            case WORST -> Ink.RED;
                            case WENT_HOME -> Ink.FAINT;
                        })
                        .orElse(Ink.NONE));
        if (columns.stream().noneMatch(column -> column.kind() == TableWording.Kind.MARK)) {
            board.rows().stream()
                    .filter(row -> !TableWording.mark(board, row).isEmpty())
                    .forEach(row -> dialogue.say(row.name() + ": " + TableWording.mark(board, row)));
        }
        notes.forEach(dialogue::say);
        printTrophy(board, dialogue);
    }

    static void printTrophy(Leaderboard board, Dialogue dialogue) {
        if (board.ranksPeople() && !board.trophyWinners().isEmpty()) {
            dialogue.say(Ink.BOLD_GREEN, "The trophy goes to " + Phrases.listed(board.trophyWinners(), "and") + "!");
        }
    }
}
