package sps.cli.play;

import java.io.File;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sps.cli.export.RoundLog;
import sps.cli.options.ExitStatus;
import sps.cli.terminal.CtrlC;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;

/** What surrounds any play, new or resumed: the log, Ctrl-C and the exit status. */
final class PlayFrame {
    @Option(names = "--log", paramLabel = "FILE", description = "Writes every round to a new CSV file.")
    @Nullable
    File logFile;

    /**
     * Call this after every other argument has been checked, so that a mistake leaves no log behind. If somebody's own
     * bot plays, its failure ends the play.
     */
    int run(Dialogue screen, @Nullable OwnBot bot, Consumer<MatchLoop> game) {
        Terminal terminal = screen.terminal();
        try (CtrlC ctrlC = new CtrlC(terminal.in()::end);
                RoundLog log = logFile == null ? null : RoundLog.create(logFile, terminal::warn)) {
            MatchLoop loop = new MatchLoop(screen, log, bot);
            game.accept(loop);
            terminal.out().flush();
            if (ctrlC.wasPressed()) {
                return ExitStatus.CTRL_C;
            }
            return loop.botHasFailed() || (log != null && log.hasFailed()) ? ExitStatus.FAILED : ExitStatus.OK;
        }
    }
}
