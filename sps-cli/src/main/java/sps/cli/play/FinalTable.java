package sps.cli.play;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.TextTable;
import sps.core.game.Standing;
import sps.core.host.Host;
import sps.core.host.Leaderboard;
import sps.core.rules.Outcome;
import sps.wording.Phrases;

/** The standings at the end of an evening. */
final class FinalTable {
    static final String TITLE = "Final scores";

    private FinalTable() {}

    static void print(Host host, Dialogue dialogue) {
        if (host.setup().isDuel() && !host.standings().isEmpty()) {
            print(TITLE, Leaderboard.of(host), dialogue);
            nameTheWinners(Leaderboard.of(host), dialogue);
            return;
        }
        dialogue.out().println();
        dialogue.say(Ink.BOLD, TITLE);
        if (host.standings().isEmpty()) {
            dialogue.say(Ink.NONE, "Nobody played.");
        } else {
            table(host).print(dialogue.out(), dialogue.look());
        }
    }

    /** Prints a row for each person. A narrow screen gets fewer columns, so that it still gets a table. */
    static void print(String title, Leaderboard people, Dialogue dialogue) {
        boolean narrow = dialogue.look().isNarrow() && !dialogue.look().plain();
        List<TextTable.Column> columns =
                new ArrayList<>(List.of(TextTable.right(narrow ? "#" : "Place"), TextTable.left("Player")));
        (narrow ? List.of("W-D-L", "+/-") : List.of("Won", "Drawn", "Lost", "Margin"))
                .forEach(heading -> columns.add(TextTable.right(heading)));
        if (Phrases.hasMarks(people) && !narrow) {
            columns.add(TextTable.left("Mark"));
        }
        TextTable table = new TextTable(columns);
        for (Leaderboard.Row row : people.rows()) {
            List<String> results = Stream.of(row.won(), row.drawn(), row.lost())
                    .map(String::valueOf)
                    .toList();
            table.add(
                    people.isBest(row) ? Ink.GREEN : people.isWorst(row) ? Ink.RED : Ink.NONE,
                    ImmutableList.<String>builder()
                            .add(row.place() == 0 ? "" : Integer.toString(row.place()), row.name())
                            .addAll(narrow ? List.of(String.join("-", results)) : results)
                            .add(Phrases.signed(row.margin()), Phrases.mark(people, row))
                            .build());
        }
        dialogue.out().println();
        dialogue.say(Ink.BOLD, title);
        table.print(dialogue.out(), dialogue.look());
        if (narrow) {
            people.rows().stream()
                    .filter(row -> !Phrases.mark(people, row).isEmpty())
                    .forEach(row -> dialogue.say(Ink.NONE, row.name() + ": " + Phrases.mark(people, row)));
        }
    }

    static void nameTheWinners(Leaderboard people, Dialogue dialogue) {
        if (!people.trophyWinners().isEmpty()) {
            dialogue.say(Ink.BOLD_GREEN, "The trophy goes to " + Phrases.listed(people.trophyWinners(), "and") + "!");
        }
    }

    private static TextTable table(Host host) {
        boolean marked = host.marksBestAndWorst();
        List<TextTable.Column> columns = List.of(
                TextTable.right("Place"),
                TextTable.left("Player"),
                TextTable.right("Points"),
                TextTable.right(host.setup().opponentName().label()),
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
