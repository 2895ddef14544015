package sps.cli.results;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Table;
import sps.cli.terminal.Text;
import sps.core.arena.Placing;

/** The ranking, for a person at a terminal. */
public final class RankingTable {
    private RankingTable() {}

    /** Prints the settings, the ranking and what its figures mean. */
    public static void print(Summary summary, Dialogue screen) {
        screen.say(Ink.BOLD, summary.title() + ": " + summary.settings());
        summary.shortfall().ifPresent(note -> screen.say(Ink.YELLOW, note));
        if (summary.results().ranking().isEmpty()) {
            return;
        }
        table(summary, screen.look()).print(screen.out(), screen.look());
        summary.gauntletCaveat().ifPresent(note -> screen.say(Ink.NONE, note));
        screen.say(Ink.FAINT, String.join(" ", Summary.RETURN, Summary.EXPLOITABILITY, summary.intervalNote()));
    }

    private static Table table(Summary summary, Look look) {
        List<Placing> ranking = summary.results().ranking();
        List<Table.Column> columns = new ArrayList<>(List.of(
                Table.right(look.plain() ? "Rank" : "#"),
                Table.left("Bot"),
                Table.right("Population return"),
                Table.right("Exploitability")));
        if (summary.hasForfeits()) {
            columns.add(Table.right("Forfeits"));
        }
        Function<Placing, String> margin =
                aligned(ranking, look, placing -> Summary.margin(placing.populationReturn(), look.glyph("±", "+-")));
        Function<Placing, String> range = aligned(ranking, look, placing -> Summary.range(placing.exploitability()));
        Table table = new Table(columns);
        for (Placing placing : ranking) {
            List<String> cells = List.of(
                    Integer.toString(placing.rank()),
                    placing.label(),
                    Summary.signed(placing.populationReturn().value()) + margin.apply(placing),
                    Summary.figure(placing.exploitability().value()) + range.apply(placing),
                    Long.toString(placing.forfeits()));
            boolean stressed = summary.gauntlet() ? placing.label().equals(summary.challenger()) : placing.rank() == 1;
            Ink ink = placing.forfeits() > 0 ? Ink.RED : stressed ? Ink.BOLD_GREEN : Ink.NONE;
            table.add(ink, cells.subList(0, columns.size()));
        }
        return table;
    }

    /** Pads every interval to the widest, so that the figures before them line up. */
    private static Function<Placing, String> aligned(List<Placing> ranking, Look look, Function<Placing, String> text) {
        int width = look.plain()
                ? 0
                : ranking.stream().map(text).mapToInt(Text::width).max().orElse(0);
        return text.andThen(interval -> Text.padEnd(interval, width))
                .andThen(padded -> padded.isEmpty() ? "" : " " + padded);
    }
}
