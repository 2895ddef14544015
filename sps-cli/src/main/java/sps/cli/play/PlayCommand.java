package sps.cli.play;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sps.cli.exec.BotOptions;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Terminal;
import sps.core.arena.EntrantSpec;
import sps.core.game.Opponent;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.rules.InvalidInputException;
import sps.options.GameOptions;

/** {@code sps play}, which is also what {@code sps} does alone. */
@Command(
        name = "play",
        description = "Play in the terminal.",
        footer = {
            "  sps                                     the classic game, first to 10 points",
            "  sps --opponent rival --prove            the strongest opponent, with proof",
            "  sps --opponent java:Bot.java            a bot of your own",
            "  sps --name Ann --versus Bo              two people at one keyboard",
            "  sps play --game quick --until wins:2    best of three"
        })
public final class PlayCommand extends Subcommand {
    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    BotOptions botOptions = new BotOptions();

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    public int run(Terminal terminal) {
        Setup asked = gameOptions.setup(terminal::table);
        Optional<String> program = asked.typed(Setup.Part.OPPONENT).filter(Opponent::namesAProgram);
        if (program.isEmpty() && botOptions.areGiven()) {
            throw new InvalidInputException("--class-path and --move-timeout go with a java: or exec: opponent.");
        }
        if (program.isEmpty()) {
            return play(asked.checked(), null, terminal);
        }
        try (OwnBot bot = new OwnBot(
                EntrantSpec.parse(program.get()), botOptions.loader(asked.game().rules(), terminal::warn), asked)) {
            return play(asked.withOpponent(bot.label(), bot).checked(), bot, terminal);
        }
    }

    private int play(Setup setup, @Nullable OwnBot bot, Terminal terminal) {
        return frame.run(terminal, bot, (dialogue, loop) -> {
            switch (setup.game().id()) {
                case "quick" -> new QuickGame(setup, dialogue, loop).play(terminal.records());
                case "menu" -> new MenuGame(setup, dialogue, loop).play(terminal.records());
                default -> new ClassicGame(Host.open(setup, terminal.records()), dialogue, loop).play();
            }
        });
    }
}
