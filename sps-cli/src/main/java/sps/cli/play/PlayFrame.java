package sps.cli.play;

import java.io.File;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sps.cli.export.RoundLog;
import sps.cli.options.ExitStatus;
import sps.cli.options.LookOptions;
import sps.cli.terminal.CtrlC;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;

/** What surrounds any play, new or resumed: the log, the look, Ctrl-C and the exit status. */
final class PlayFrame {
    @Option(names = "--log", paramLabel = "FILE", description = "Writes every round to a new CSV file.")
    @Nullable
    File logFile;

    @Mixin
    LookOptions lookOptions = new LookOptions();

    /** Call this after every other argument has been checked, so that a mistake leaves no log behind. */
    int run(Terminal terminal, BiConsumer<Dialogue, MatchLoop> game) {
        return run(terminal, null, game);
    }

    /** Does the same against somebody's own bot, whose failure ends the play. */
    int run(Terminal terminal, @Nullable OwnBot bot, BiConsumer<Dialogue, MatchLoop> game) {
        Dialogue dialogue = lookOptions.dialogue(terminal);
        try (CtrlC ctrlC = new CtrlC(terminal.in()::end);
                RoundLog log = logFile == null ? null : RoundLog.create(logFile, terminal::warn)) {
            MatchLoop loop = new MatchLoop(dialogue, log, bot, terminal::warn);
            game.accept(dialogue, loop);
            terminal.out().flush();
            if (ctrlC.wasPressed()) {
                return ExitStatus.CTRL_C;
            }
            return loop.botHasFailed() || (log != null && log.hasFailed()) ? ExitStatus.FAILED : ExitStatus.OK;
        }
    }
}
