package sps.cli.review;

import com.google.common.primitives.Longs;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.export.Json;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Subcommand;
import sps.cli.page.ReportFile;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.core.host.Typed;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;

/** {@code sps review}. */
@Command(
        name = "review",
        description = "Show each side's habits and the lead, from a round log.",
        footer = {
            "  sps tournament markov frequency --matches 5 --log rounds.csv",
            "  sps review rounds.csv",
            "  sps review rounds.csv --player markov --format json",
            "  sps review rounds.csv --match 3 --report match.html"
        })
public final class ReviewCommand extends Subcommand {
    @Parameters(paramLabel = "LOG", arity = "0..1", description = "What --log wrote, in a game or a tournament.")
    @Nullable
    File log;

    @Option(names = "--match", paramLabel = "N", description = "Only the match with this number in the log.")
    @Nullable
    String match;

    @Option(names = "--player", paramLabel = "NAME", description = "Only this side, in any letter case.")
    @Nullable
    String player;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
    String format = "table";

    @Option(
            names = "--rules",
            paramLabel = "NAME|FILE",
            description = "The table that was played. The default is the one that the log names.")
    @Nullable
    String rules;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Also writes an HTML page, on which a match can be stepped through.")
    @Nullable
    File reportFile;

    @Override
    protected int run(Terminal terminal, Dialogue screen) throws IOException {
        if (log == null) {
            throw new InvalidInputException("Name the log to review, as in: sps review rounds.csv");
        }
        boolean json = Format.isJsonNotTable(format);
        Optional<NamedRules> table = Optional.ofNullable(rules).map(terminal::table);
        ReportFile report = reportFile == null ? null : new ReportFile(reportFile, Map.of(log, "it is the log"));
        LogReview review = new LogFile(log, matchNumber(), player == null ? null : Typed.trim(player))
                .read(table, terminal::table);
        String title = "Review of " + log.getName();
        // The report comes first, or a reader that closes the pipe early would cost it.
        boolean reported = report == null || report.write(new ReviewPage(title, review).html(), terminal::warn);
        if (json) {
            review.caveats().forEach(terminal::warn);
            Json.print(terminal.out(), ReviewExport.of(review));
        } else {
            new ReviewText(screen).print(title, review);
        }
        return reported ? ExitStatus.OK : ExitStatus.FAILED;
    }

    private OptionalLong matchNumber() {
        if (match == null) {
            return OptionalLong.empty();
        }
        Long number = Longs.tryParse(match);
        if (number == null || number < 1) {
            throw new InvalidInputException("--match takes a match's number, from 1, not '" + match + "'.");
        }
        return OptionalLong.of(number);
    }
}
