package sps.cli.results;

import java.util.List;
import java.util.function.Function;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.cli.terminal.TextTable;
import sps.core.arena.Estimate;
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
        printRanking(summary, screen);
        summary.caveat().ifPresent(screen::say);
        screen.say(Ink.FAINT, String.join(" ", Summary.TERMS, MATCHES, summary.intervalNote()));
        summary.comparison().ifPresent(comparison -> printDifferences(Differences.of(summary, comparison), screen));
        summary.verdict().ifPresent(verdict -> screen.say(Ink.BOLD, verdict));
    }

    private static void printRanking(Summary summary, Dialogue screen) {
        Look look = screen.look();
        List<Placing> ranking = summary.ranking();
        TextTable<Placing> table = new TextTable<>(ranking);
        if (summary.mode() != Summary.Mode.COMPARISON) {
            table.right(look.plain() || look.isNarrow() ? "Rank" : "#", Placing::rank);
        }
        Function<Placing, String> range = aligned(ranking, look, placing -> Summary.range(placing.exploitability()));
        table.left("Bot", Placing::label)
                .right(
                        look.plain() ? "Population return" : "Return",
                        withMargin(ranking, look, Placing::populationReturn))
                .right(
                        "Exploitability",
                        placing -> Summary.figure(placing.exploitability().value()) + range.apply(placing))
                .right(look.plain() ? "Matches won, drawn and lost" : "W-D-L", summary::matches);
        if (summary.hasForfeits()) {
            table.right("Forfeits", Placing::forfeits);
        }
        table.print(screen, placing -> {
            boolean stressed = summary.challengers().isEmpty()
                    ? placing.rank() == 1
                    : summary.challengers().contains(placing.label());
            return placing.forfeits() > 0 ? Ink.RED : stressed ? Ink.BOLD_GREEN : Ink.NONE;
        });
    }

    private static void printDifferences(Differences differences, Dialogue screen) {
        Look look = screen.look();
        screen.out().println();
        new TextTable<>(differences.rows())
                .left("Against", Differences.Row::opponent)
                .right(heading(differences.first(), look), Differences.Row::ofFirst)
                .right(heading(differences.second(), look), Differences.Row::ofSecond)
                .right("Difference", withMargin(differences.rows(), look, Differences.Row::difference))
                .print(
                        screen,
                        row -> row.difference().low() > 0
                                ? Ink.GREEN
                                : row.difference().high() < 0 ? Ink.RED : Ink.NONE);
    }

    private static <R> Function<R, String> withMargin(List<R> rows, Look look, Function<R, Estimate> estimate) {
        Function<R, String> margin =
                aligned(rows, look, row -> Summary.margin(estimate.apply(row), look.glyph("±", "+-")));
        return row -> Summary.signed(estimate.apply(row).value()) + margin.apply(row);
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
