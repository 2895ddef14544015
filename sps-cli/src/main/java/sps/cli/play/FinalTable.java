package sps.cli.play;

import java.util.List;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Text;
import sps.cli.terminal.TextTable;
import sps.core.game.Standing;
import sps.core.host.Host;
import sps.core.rules.Outcome;
import sps.wording.Phrases;

/** The standings at the end of an evening. */
final class FinalTable {
    private static final int LONGEST_HEADING = 16;

    private FinalTable() {}

    static void print(Host host, Dialogue dialogue) {
        dialogue.out().println();
        dialogue.say(Ink.BOLD, "Final scores");
        if (host.standings().isEmpty()) {
            dialogue.say(Ink.NONE, "Nobody played.");
        } else {
            table(host).print(dialogue.out(), dialogue.look());
        }
    }

    private static TextTable table(Host host) {
        boolean marked = host.marksBestAndWorst();
        List<TextTable.Column> columns = List.of(
                TextTable.right("Place"),
                TextTable.left("Player"),
                TextTable.right("Points"),
                TextTable.right(Text.fit(host.setup().opponentName().label(), LONGEST_HEADING)),
                TextTable.left("Result"),
                TextTable.left("Mark"));
        TextTable table = new TextTable(marked ? columns : columns.subList(0, columns.size() - 1));
        for (Standing standing : host.standings()) {
            table.add(
                    !marked ? Ink.NONE : standing.isBest() ? Ink.GREEN : standing.isWorst() ? Ink.RED : Ink.NONE,
                    List.of(
                            standing.rank().isPresent()
                                    ? Integer.toString(standing.rank().getAsInt())
                                    : "",
                            standing.name(),
                            Long.toString(standing.score().points()),
                            Long.toString(standing.score().opponentPoints()),
                            result(standing),
                            Phrases.mark(standing)));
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
}
