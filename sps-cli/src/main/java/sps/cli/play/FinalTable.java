package sps.cli.play;

import java.util.List;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Table;
import sps.core.game.Standing;
import sps.core.host.OpponentName;
import sps.core.rules.Outcome;

/** The standings at the end of an evening. */
final class FinalTable {
    private FinalTable() {}

    static void print(List<Standing> standings, Dialogue dialogue) {
        dialogue.out().println();
        dialogue.say(Ink.BOLD, "Final scores");
        if (standings.isEmpty()) {
            dialogue.say(Ink.NONE, "Nobody played.");
        } else {
            table(standings).print(dialogue.out(), dialogue.look());
        }
    }

    private static Table table(List<Standing> standings) {
        Table table = new Table(List.of(
                Table.right("Place"),
                Table.left("Player"),
                Table.right("Points"),
                Table.right(OpponentName.computer().label()),
                Table.left("Result"),
                Table.left("Mark")));
        for (Standing standing : standings) {
            table.add(
                    standing.isBest() ? Ink.GREEN : standing.isWorst() ? Ink.RED : Ink.NONE,
                    List.of(
                            standing.rank().isPresent()
                                    ? Integer.toString(standing.rank().getAsInt())
                                    : "",
                            standing.name(),
                            Long.toString(standing.score().points()),
                            Long.toString(standing.score().opponentPoints()),
                            result(standing),
                            marks(standing)));
        }
        return table;
    }

    private static String result(Standing standing) {
        return standing.result().map(FinalTable::result).orElse("unfinished");
    }

    private static String result(Outcome outcome) {
        return switch (outcome) {
            case WIN -> "won";
            case DRAW -> "shared";
            case LOSS -> "lost";
        };
    }

    private static String marks(Standing standing) {
        return ((standing.isBest() ? "BEST " : "") + (standing.isWorst() ? "WORST" : "")).strip();
    }
}
