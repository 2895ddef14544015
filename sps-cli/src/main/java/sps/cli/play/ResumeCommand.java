package sps.cli.play;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Terminal;
import sps.core.host.Host;
import sps.core.host.Roster;
import sps.core.host.Unfinished;
import sps.core.rules.InvalidInputException;

/** {@code sps resume}. */
@Command(
        name = "resume",
        description = "Go on with a match that was left.",
        footer = {"  sps resume        the latest unfinished match", "  sps resume Ann    Ann's latest"})
public final class ResumeCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "Whose match; in a duel, either person's.")
    @Nullable
    String name;

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    public int run(Terminal terminal) {
        Host host = Host.resume(find(terminal), terminal.records());
        return frame.run(terminal, (dialogue, loop) -> {
            switch (host.setup().game().id()) {
                case "quick" -> new QuickGame(host.setup(), dialogue, loop).resume(host.current());
                case "menu" -> new MenuGame(host.setup(), dialogue, loop).resume(host.current());
                default -> new ClassicGame(host, dialogue, loop).resume();
            }
        });
    }

    private Unfinished find(Terminal terminal) {
        Roster roster = terminal.roster();
        String wanted = name;
        Optional<Unfinished> match = wanted == null ? roster.unfinished() : roster.unfinished(wanted);
        return match.orElseThrow(() -> new InvalidInputException("There is no unfinished match "
                + (wanted == null ? "" : "of " + roster.player(wanted).name() + "'s ") + "to resume."));
    }
}
