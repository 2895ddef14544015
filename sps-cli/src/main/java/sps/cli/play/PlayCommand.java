package sps.cli.play;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sps.cli.options.Subcommand;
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
            "  sps --opponent rival --prove            the strongest opponent, with proof",
            "  sps --name Ann --versus Bo              two people at one keyboard",
            "  sps play --game quick --until wins:2    best of three"
        })
public final class PlayCommand extends Subcommand {
    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    public int run(Terminal terminal) {
        Setup setup = gameOptions.setup(terminal::table);

        return frame.run(terminal, (dialogue, loop) -> {
            switch (setup.game().id()) {
                case "quick" -> new QuickGame(setup, dialogue, loop).play(terminal.records());
                case "menu" -> new MenuGame(setup, dialogue, loop).play(terminal.records());
                default -> new ClassicGame(Host.open(setup, terminal.records()), dialogue, loop).play();
            }
        });
    }
}
