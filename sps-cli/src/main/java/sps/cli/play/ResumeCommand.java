package sps.cli.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Terminal;
import sps.core.host.Host;
import sps.core.host.Party;
import sps.core.host.Records;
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
            "  sps resume --with Di --without Bo",
            "  sps resume --won Ann --won Cy"
        })
public final class ResumeCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "Anybody who was playing.")
    String name = "";

    @Option(names = "--with", paramLabel = "NAME", description = "Somebody joins the party. May be repeated.")
    List<String> with = new ArrayList<>();

    @Option(names = "--without", paramLabel = "NAME", description = "Somebody has gone home. May be repeated.")
    List<String> without = new ArrayList<>();

    @Option(
            names = "--won",
            paramLabel = "NAME",
            description = "Somebody has won their next match, with real hands. May be repeated.")
    List<String> won = new ArrayList<>();

    @Option(names = "--undo", description = "Takes the party's last result back, also after the final.")
    boolean undo;

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    protected int run(Terminal terminal, Dialogue screen) throws IOException {
        Roster roster = terminal.roster();
        if (undo || !won.isEmpty() || !with.isEmpty() || !without.isEmpty()) {
            return goOn(partyToChange(roster, terminal.records()), screen);
        }
        Resumable found = roster.latest(name).orElseThrow(() -> nothing("match", roster));
        if (found instanceof UnfinishedParty putAside) {
            return goOn(Party.resume(putAside, terminal.records()), screen);
        }
        Host host = Host.resume((Unfinished) found, terminal.records());
        return frame.run(screen, null, loop -> {
            switch (host.setup().game().id()) {
                case "quick" -> loop.play(new QuickGame(host.current(), screen));
                case "menu" -> loop.play(new MenuGame(host.current(), screen));
                default -> new ClassicGame(host, screen, loop).playFrom(Optional.of(host.current()));
            }
        });
    }

    /** A result that comes after the final must not go to some older party that was never finished. */
    private Party partyToChange(Roster roster, Records records) {
        return roster.lastParty(name)
                .filter(last ->
                        undo || (!won.isEmpty() && name.isBlank()) || (!with.isEmpty() && last.isOverByAGoing()))
                .or(() -> roster.unfinishedParty(name).map(putAside -> Party.resume(putAside, records)))
                .orElseThrow(() -> nothing("party", roster));
    }

    /** The changes are tried before the log is made, and made after it, so that a command that is refused changes nothing. */
    private int goOn(Party party, Dialogue screen) {
        change(party.trial(), news -> {});
        return frame.run(screen, null, loop -> {
            change(party, news -> screen.say(Ink.GREEN, news));
            new PartyGame(party, screen, loop).resume();
        });
    }

    private void change(Party party, Consumer<String> tell) {
        Organiser organiser = new Organiser(party, tell);
        if (undo) {
            organiser.undo();
        }
        if (!with.isEmpty() || !without.isEmpty()) {
            party.goAndCome(organiser.people(without), organiser.people(with));
        }
        won.forEach(organiser::won);
    }

    private InvalidInputException nothing(String what, Roster roster) {
        return new InvalidInputException("There is no unfinished " + what + " "
                + (name.isBlank() ? "" : "of " + roster.player(name).name() + "'s ") + "to resume.");
    }
}
