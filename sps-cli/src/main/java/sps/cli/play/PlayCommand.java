package sps.cli.play;

import java.io.File;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sps.cli.export.RoundLog;
import sps.cli.options.ExitStatus;
import sps.cli.options.LookOptions;
import sps.cli.options.Subcommand;
import sps.cli.terminal.CtrlC;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.options.GameOptions;

/** {@code sps play}, which is also what {@code sps} does alone. */
@Command(
        name = "play",
        description = "Play in the terminal.",
        footer = {
            "  sps                                     the classic game, first to 10 points",
            "  sps --opponent champion --prove         the strongest opponent, with proof",
            "  sps play --game quick --until wins:2    best of three"
        })
public final class PlayCommand extends Subcommand {
    private final Terminal terminal;

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(names = "--log", paramLabel = "FILE", description = "Writes every round to a new CSV file.")
    @Nullable
    File logFile;

    @Mixin
    LookOptions lookOptions = new LookOptions();

    /** Takes the terminal to play on. */
    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public int run() {
        Setup setup = gameOptions.setup();

        Dialogue dialogue = new Dialogue(terminal, lookOptions.look(terminal));
        try (CtrlC ctrlC = new CtrlC(terminal.in()::end);
                RoundLog log = logFile == null ? null : RoundLog.create(logFile, List.of(), terminal::warn)) {
            MatchLoop loop = new MatchLoop(dialogue, log, terminal::warn);
            switch (setup.game().id()) {
                case "quick" -> new QuickGame(setup, dialogue, loop).play(terminal.records());
                case "menu" -> new MenuGame(setup, dialogue, loop).play(terminal.records());
                default -> new ClassicGame(Host.open(setup, terminal.records()), dialogue, loop).play();
            }
            terminal.out().flush();
            if (ctrlC.wasPressed()) {
                return ExitStatus.CTRL_C;
            }
            return log != null && log.hasFailed() ? ExitStatus.FAILED : ExitStatus.OK;
        }
    }
}
