package sps.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Terminal;
import sps.core.game.PlayerNames;
import sps.core.host.Host;
import sps.core.host.Party;
import sps.core.host.Resumable;
import sps.core.host.Roster;
import sps.core.host.Unfinished;
import sps.core.host.UnfinishedParty;
import sps.core.rules.InvalidInputException;

/** {@code sps resume}. */
@Command(
        name = "resume",
        description = "Go on with a match or a party that was left.",
        footer = {
            "  sps resume        whatever was left last",
            "  sps resume Ann    Ann's latest",
            "  sps resume --with Di --without Bo"
        })
public final class ResumeCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "Anybody who was playing.")
    String name = "";

    @Option(names = "--with", paramLabel = "NAME", description = "Somebody joins the party. May be repeated.")
    List<String> with = new ArrayList<>();

    @Option(names = "--without", paramLabel = "NAME", description = "Somebody has gone home. May be repeated.")
    List<String> without = new ArrayList<>();

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    public int run(Terminal terminal) {
        Resumable found = find(terminal.roster());
        if (found instanceof UnfinishedParty putAside) {
            Party party = Party.resume(putAside, terminal.records());
            if (!party.isOver()) {
                party.goAndCome(PlayerNames.listedIn(without), PlayerNames.listedIn(with));
            }
            return frame.run(terminal, (dialogue, loop) -> new PartyGame(party, dialogue, loop).resume());
        }
        Host host = Host.resume((Unfinished) found, terminal.records());
        return frame.run(terminal, (dialogue, loop) -> {
            switch (host.setup().game().id()) {
                case "quick" -> new QuickGame(host.setup(), dialogue, loop).resume(host.current());
                case "menu" -> new MenuGame(host.setup(), dialogue, loop).resume(host.current());
                default -> new ClassicGame(host, dialogue, loop).resume();
            }
        });
    }

    private Resumable find(Roster roster) {
        boolean wantsAParty = !with.isEmpty() || !without.isEmpty();
        Optional<? extends Resumable> found = wantsAParty ? roster.unfinishedParty(name) : roster.latest(name);
        return found.orElseThrow(
                () -> new InvalidInputException("There is no unfinished " + (wantsAParty ? "party " : "match ")
                        + (name.isBlank() ? "" : "of " + roster.player(name).name() + "'s ") + "to resume."));
    }
}
