package sps.cli.tournament;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sps.cli.exec.CommandWords;
import sps.cli.exec.ForfeitNotices;
import sps.cli.exec.ProcessTree;
import sps.cli.export.RoundLog;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Subcommand;
import sps.cli.page.ReportFile;
import sps.cli.results.RankingTable;
import sps.cli.results.ReportPage;
import sps.cli.results.ResultsExport;
import sps.cli.results.Summary;
import sps.cli.terminal.CtrlC;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.core.arena.EntrantSpec;
import sps.core.arena.Results;
import sps.core.arena.Tournament;
import sps.core.records.NamedRules;

/** {@code sps tournament}. */
@Command(
        name = "tournament",
        description = "Play bots against each other, and rank them.",
        footer = {
            "  sps tournament uniform frequency markov champion --report results.html",
            "  sps tournament --gauntlet \"mine=exec:python3 bot.py\" markov champion",
            "  sps tournament --compare new=java:New.java old=java:Old.java markov champion",
            "  sps tournament markov script:rock,paper --seed 7 --matches 1 --log rounds.csv"
        })
public final class TournamentCommand extends Subcommand {
    @Mixin
    TournamentOptions options = new TournamentOptions();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (the default), csv or json. The last two list every pair.")
    Format format = Format.TABLE;

    @Option(names = "--report", paramLabel = "FILE", description = "Writes an HTML page: the ranking and a heat map.")
    @Nullable
    File reportFile;

    @Option(names = "--log", paramLabel = "FILE", description = "Writes every round to a new CSV file.")
    @Nullable
    File logFile;

    @Override
    protected int run(Terminal terminal, Dialogue screen) {
        NamedRules rules = terminal.table(options.rules);
        ProgressBar bar = new ProgressBar(terminal, screen.look(), System::nanoTime);
        Tournament.Builder builder = options.builder(rules.rules(), bar::warn);
        // Built once for its checks, so that a mistake leaves no log behind.
        builder.build();
        ReportFile report = reportFile == null ? null : new ReportFile(reportFile, filesInUse());
        try (CtrlC ctrlC = new CtrlC(() -> {})) {
            RoundLog log = logFile == null ? null : RoundLog.create(logFile, bar::warn);
            builder.stopWhen(() -> ctrlC.wasPressed() || ProcessTree.isShuttingDown());
            Summary summary =
                    new Summary(play(builder, bar, log, rules.name()), rules.name(), options.mode(), options.bots());
            // The report comes first, or a reader that closes the pipe early would cost it.
            boolean reported = report == null || report.write(new ReportPage(summary).html(), terminal::warn);
            print(summary, terminal, screen);
            terminal.out().flush();
            if (ctrlC.wasPressed()) {
                return ExitStatus.CTRL_C;
            }
            boolean logged = log == null || !log.hasFailed();
            return reported && logged && !summary.hasForfeits() ? ExitStatus.OK : ExitStatus.FAILED;
        }
    }

    /** Returns the files that a report must not replace, each with the reason. */
    private Map<File, String> filesInUse() {
        Map<File, String> inUse = new LinkedHashMap<>();
        for (EntrantSpec bot : options.bots()) {
            CommandWords.of(bot).stream()
                    // As in --model=net.bin, or sh -c 'python3 bot.py'.
                    .flatMap(word -> Stream.concat(Stream.of(word), Stream.of(word.split("[ ='\";<]"))))
                    .map(File::new)
                    .filter(File::isFile)
                    .forEach(file -> inUse.put(file, "the bot " + bot.label() + " needs it"));
        }
        if (logFile != null) {
            inUse.put(logFile, "the log goes there");
        }
        return inUse;
    }

    private static Results play(Tournament.Builder builder, ProgressBar bar, @Nullable RoundLog log, String rules) {
        builder.onForfeit(new ForfeitNotices(bar::warn)).onProgress(progress -> {
            if (log != null) {
                log.flush();
            }
            bar.show(progress.finished(), progress.total());
        });
        if (log != null) {
            builder.onRound(played -> log.write(
                    played.match(), played.player(), played.opponent(), played.round(), played.score(), rules));
        }
        try (bar;
                log) {
            return builder.build().run();
        }
    }

    private void print(Summary summary, Terminal terminal, Dialogue screen) {
        switch (format) {
            case TABLE -> new RankingTable(summary, screen).print();
            case CSV -> new ResultsExport(summary).csv(terminal.out());
            case JSON -> new ResultsExport(summary).json(terminal.out());
        }
        if (format != Format.TABLE) {
            summary.shortfall().ifPresent(terminal::warn);
        }
        if (format == Format.CSV) {
            summary.verdict().ifPresent(terminal::warn);
        }
        if (format == Format.CSV && options.seed == null) {
            terminal.warn("The seed was " + summary.results().seed() + ".");
        }
    }
}
