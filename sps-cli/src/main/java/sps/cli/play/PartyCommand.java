package sps.cli.play;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.core.competition.Competition;
import sps.core.game.Game;
import sps.core.game.PlayerNames;
import sps.core.host.Party;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.options.NameFile;
import sps.options.TermsOptions;

/** {@code sps party}. */
@Command(
        name = "party",
        description = "Let 2 to 8 people each meet every other, or up to 64 hold a knockout.",
        footer = {
            "  sps party Ann Bo Cy Di",
            "  sps party Ann Bo Cy --until best-of:3    shorter matches",
            "  sps party --knockout --shuffle --names class.txt"
        })
public final class PartyCommand extends Subcommand {
    @Parameters(arity = "0..*", paramLabel = "NAME", description = "The people, each with a name of their own.")
    List<String> names = new ArrayList<>();

    @Option(names = "--knockout", description = "Whoever loses is out. The first names get any byes.")
    boolean knockout;

    @Option(names = "--names", paramLabel = "FILE", description = "Reads people from a file, one a line.")
    @Nullable
    File list;

    @Option(names = "--shuffle", description = "Draws the order by lot.")
    boolean shuffle;

    @Mixin
    TermsOptions terms = new TermsOptions();

    @Mixin
    PlayFrame frame = new PlayFrame();

    @Override
    protected int run(Terminal terminal, Dialogue screen) {
        Setup setup = terms.setup(Game.classic().id(), terminal::table);
        List<String> given = new ArrayList<>(list == null ? List.of() : NameFile.names(list));
        given.addAll(PlayerNames.listedIn(names));
        // Opening stores the party, so a log that cannot be written must be found first.
        List<String> checked = Party.checked(setup, given, knockout);
        List<String> people = shuffle ? Competition.byLot(checked) : checked;
        Records records = terminal.records();
        return frame.run(screen, null, loop -> {
            Party party = knockout ? Party.knockout(setup, people, records) : Party.open(setup, people, records);
            new PartyGame(party, screen, loop).play();
        });
    }
}
