package sps.cli.results;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.cli.terminal.TextTable;
import sps.core.arena.Placing;

/** The ranking, for a person at a terminal. */
public final class RankingTable {
    private static final String MATCHES = "W-D-L is matches won, drawn and lost.";
    private static final int WIDEST_HEADING = 18;

    private RankingTable() {}

    /** Prints the settings, the ranking, what its figures mean, and any comparison. */
    public static void print(Summary summary, Dialogue screen) {
        screen.say(Ink.BOLD, summary.title() + ": " + summary.settings());
        summary.shortfall().ifPresent(note -> screen.say(Ink.YELLOW, note));
        if (summary.results().ranking().isEmpty()) {
            return;
        }
        table(summary, screen.look()).print(screen.out(), screen.look());
        summary.caveat().ifPresent(screen::say);
        screen.say(
                Ink.FAINT, String.join(" ", Summary.RETURN, Summary.EXPLOITABILITY, MATCHES, summary.intervalNote()));
        summary.comparison().ifPresent(comparison -> {
            screen.out().println();
            table(Differences.of(summary, comparison), screen.look()).print(screen.out(), screen.look());
        });
        summary.verdict().ifPresent(verdict -> screen.say(Ink.BOLD, verdict));
    }

    private static TextTable table(Summary summary, Look look) {
        int firstColumn = summary.mode() == Summary.Mode.COMPARISON ? 1 : 0;
        List<Placing> ranking = summary.ranking();
        List<TextTable.Column> columns = new ArrayList<>(List.of(
                TextTable.right(look.plain() || look.isNarrow() ? "Rank" : "#"),
                TextTable.left("Bot"),
                TextTable.right(look.plain() ? "Population return" : "Return"),
                TextTable.right("Exploitability"),
                TextTable.right(look.plain() ? "Matches won, drawn and lost" : "W-D-L")));
        if (summary.hasForfeits()) {
            columns.add(TextTable.right("Forfeits"));
        }
        Function<Placing, String> margin =
                aligned(ranking, look, placing -> Summary.margin(placing.populationReturn(), look.glyph("±", "+-")));
        Function<Placing, String> range = aligned(ranking, look, placing -> Summary.range(placing.exploitability()));
        TextTable table = new TextTable(columns.subList(firstColumn, columns.size()));
        for (Placing placing : ranking) {
            List<String> cells = List.of(
                    Integer.toString(placing.rank()),
                    placing.label(),
                    Summary.signed(placing.populationReturn().value()) + margin.apply(placing),
                    Summary.figure(placing.exploitability().value()) + range.apply(placing),
                    summary.matches(placing.label()).toString(),
                    Long.toString(placing.forfeits()));
            boolean stressed = summary.challengers().isEmpty()
                    ? placing.rank() == 1
                    : summary.challengers().contains(placing.label());
            Ink ink = placing.forfeits() > 0 ? Ink.RED : stressed ? Ink.BOLD_GREEN : Ink.NONE;
            table.add(ink, cells.subList(firstColumn, columns.size()));
        }
        return table;
    }

    private static TextTable table(Differences differences, Look look) {
        TextTable table = new TextTable(List.of(
                TextTable.left("Against"),
                TextTable.right(heading(differences.first(), look)),
                TextTable.right(heading(differences.second(), look)),
                TextTable.right("Difference")));
        Function<Differences.Row, String> margin =
                aligned(differences.rows(), look, row -> Summary.margin(row.difference(), look.glyph("±", "+-")));
        for (Differences.Row row : differences.rows()) {
            Ink ink = row.difference().low() > 0 ? Ink.GREEN : row.difference().high() < 0 ? Ink.RED : Ink.NONE;
            table.add(ink, List.of(row.opponent(), row.ofFirst(), row.ofSecond(), row.figure() + margin.apply(row)));
        }
        return table;
    }

    private static String heading(String label, Look look) {
        return look.plain() ? label : Text.fit(label, WIDEST_HEADING);
    }

    /** Pads every interval to the widest, so that the figures before them line up. */
    private static <R> Function<R, String> aligned(List<R> rows, Look look, Function<R, String> text) {
        int width = look.plain()
                ? 0
                : rows.stream().map(text).mapToInt(Text::width).max().orElse(0);
        return text.andThen(interval -> Text.padEnd(interval, width))
                .andThen(padded -> padded.isEmpty() ? "" : " " + padded);
    }
}
