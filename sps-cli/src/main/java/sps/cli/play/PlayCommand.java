package sps.cli.play;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sps.cli.exec.BotOptions;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.core.arena.EntrantSpec;
import sps.core.game.Opponent;
import sps.core.host.Host;
import sps.core.host.Records;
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
    protected int run(Terminal terminal, Dialogue screen) {
        Setup asked = gameOptions.setup(terminal::table);
        Optional<String> program = asked.typed(Setup.Part.OPPONENT).filter(Opponent::namesAProgram);
        if (program.isEmpty() && botOptions.areGiven()) {
            throw new InvalidInputException("--class-path and --move-timeout go with a java: or exec: opponent.");
        }
        if (program.isEmpty()) {
            return play(asked.checked(), null, screen);
        }
        EntrantSpec spec = EntrantSpec.parse(program.get());
        try (OwnBot bot = new OwnBot(spec, botOptions.entrant(spec, asked.game().rules(), terminal::warn), asked)) {
            return play(asked.withOpponent(bot.label(), bot).checked(), bot, screen);
        }
    }

    private int play(Setup setup, @Nullable OwnBot bot, Dialogue screen) {
        Records records = screen.terminal().records();
        return frame.run(screen, bot, loop -> {
            String game = setup.game().id();
            Host host = game.equals("menu") ? MenuGame.welcome(setup, records, screen) : Host.open(setup, records);
            switch (game) {
                case "quick" -> loop.play(new QuickGame(host.seat(), screen));
                case "menu" -> loop.play(new MenuGame(host.seat(), screen));
                default -> new ClassicGame(host, screen, loop).play();
            }
        });
    }
}
