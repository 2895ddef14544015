package sps.cli.results;

import java.util.List;
import java.util.function.Function;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Text;
import sps.cli.terminal.TextTable;
import sps.core.arena.Comparison;
import sps.core.arena.Estimate;
import sps.core.arena.Placing;

/** The ranking, for a person at a terminal. */
public record RankingTable(Summary summary, Dialogue screen) {
    private static final String MATCHES = "W-D-L is matches won, drawn and lost.";
    private static final int WIDEST_HEADING = 18;

    /** Prints the settings, the ranking, what its figures mean, and any comparison. */
    public void print() {
        screen.say(Ink.BOLD, summary.title() + ": " + summary.settings());
        summary.shortfall().ifPresent(note -> screen.say(Ink.YELLOW, note));
        if (summary.results().ranking().isEmpty()) {
            return;
        }
        printRanking(summary.ranking());
        summary.caveat().ifPresent(screen::say);
        screen.say(Ink.FAINT, String.join(" ", Summary.TERMS, MATCHES, summary.intervalNote()));
        summary.comparison().ifPresent(this::printDifferences);
        summary.verdict().ifPresent(verdict -> screen.say(Ink.BOLD, verdict));
    }

    private void printRanking(List<Placing> ranking) {
        boolean plain = screen.look().plain();
        TextTable<Placing> table = new TextTable<>(ranking);
        if (summary.mode() != Summary.Mode.COMPARISON) {
            table.right(plain || screen.look().isNarrow() ? "Rank" : "#", Placing::rank);
        }
        Function<Placing, String> returns = aligned(ranking, bot -> Figure.of(bot.populationReturn()));
        table.left("Bot", Placing::label)
                .right(plain ? "Population return" : "Return", returns)
                .right("Exploitability", aligned(ranking, bot -> Figure.lopsided(bot.exploitability())))
                .right(plain ? "Matches won, drawn and lost" : "W-D-L", summary::matches);
        if (summary.hasForfeits()) {
            table.right("Forfeits", Placing::forfeits);
        }
        List<String> challengers = summary.challengers();
        table.print(screen, bot -> {
            boolean stressed = challengers.isEmpty() ? bot.rank() == 1 : challengers.contains(bot.label());
            return bot.forfeits() > 0 ? Ink.RED : stressed ? Ink.BOLD_GREEN : Ink.NONE;
        });
    }

    private void printDifferences(Comparison comparison) {
        List<Differences.Row> rows = Differences.of(summary, comparison).rows();
        Function<Estimate, Ink> ink = gap -> gap.low() > 0 ? Ink.GREEN : gap.high() < 0 ? Ink.RED : Ink.NONE;
        screen.out().println();
        new TextTable<>(rows)
                .left("Against", Differences.Row::opponent)
                .right(heading(comparison.first()), Differences.Row::ofFirst)
                .right(heading(comparison.second()), Differences.Row::ofSecond)
                .right("Difference", aligned(rows, Differences.Row::difference))
                .print(screen, row -> ink.apply(row.gap()));
    }

    private String heading(String label) {
        return screen.look().plain() ? label : Text.fit(label, WIDEST_HEADING);
    }

    /** Pads every interval to the widest, so that the figures before them line up. */
    private <R> Function<R, String> aligned(List<R> rows, Function<R, Figure> figure) {
        String plusMinus = screen.look().glyph("±", "+-");
        Function<R, String> interval =
                row -> (" " + figure.apply(row).interval().replace("±", plusMinus)).stripTrailing();
        int widest = Text.widest(rows.stream().map(interval));
        return row -> figure.apply(row).value() + Text.padEnd(interval.apply(row), widest);
    }
}
