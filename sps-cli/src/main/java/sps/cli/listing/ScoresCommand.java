package sps.cli.listing;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sps.cli.export.Csv;
import sps.cli.export.Json;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Terminal;
import sps.cli.terminal.TextTable;
import sps.core.host.OpponentName;
import sps.core.records.Board;
import sps.core.records.Category;
import sps.core.records.Entry;
import sps.core.records.Listing;
import sps.wording.Phrases;

/** {@code sps scores}. */
@Command(
        name = "scores",
        description = "Show the hall of fame.",
        footer = {"  sps scores", "  sps scores --format csv > scores.csv"})
public final class ScoresCommand extends Subcommand {
    @Option(names = "--all", description = "Every game in the table, not just each group's top ten.")
    boolean all;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (the default), csv or json. The last two list every game.")
    Format format = Format.TABLE;

    @Override
    protected int run(Terminal terminal, Dialogue screen) throws IOException {
        Listing listing = terminal.records().hallOfFame().read();
        listing.warnings().forEach(terminal::warn);
        switch (format) {
            case TABLE -> printTables(listing.boards(), screen);
            case CSV -> Csv.print(screen.out(), ScoreRow.all(listing.boards()), ScoreRow.FIELDS);
            case JSON -> Json.print(screen.out(), Json.objects(ScoreRow.all(listing.boards()), ScoreRow.FIELDS));
        }
        return ExitStatus.OK;
    }

    private void printTables(List<Board> boards, Dialogue screen) {
        String nobody = "The hall of fame is empty. Finish a classic game to enter it. For parties, run: sps parties";
        screen.say(Ink.BOLD, boards.isEmpty() ? nobody : "Hall of fame");
        String computer = OpponentName.computer().label();
        for (Board board : boards) {
            screen.paragraph(Ink.CYAN, title(board, boards));
            List<Entry> shown = all ? board.entries() : board.topTen();
            new TextTable<>(shown)
                    .right("Place", Entry::rank)
                    .left("Player", Entry::name)
                    .right("Points", entry -> entry.score().points())
                    .right(computer, entry -> entry.score().opponentPoints())
                    .left("Date", entry -> LocalDate.ofInstant(entry.playedAt(), ZoneId.systemDefault()))
                    .print(screen);
            if (shown.size() < board.entries().size()) {
                screen.say(Ink.FAINT, "--all shows " + (board.entries().size() - shown.size()) + " more.");
            }
        }
    }

    private static String title(Board board, List<Board> all) {
        Category category = board.category();
        return "Rules " + Phrases.rulesOf(board, all, UnaryOperator.identity()) + ", until " + category.scoring()
                + ", against " + category.opponent() + (category.isSeeded() ? ", seeded" : "");
    }
}
