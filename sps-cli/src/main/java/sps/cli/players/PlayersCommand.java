package sps.cli.players;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.export.Json;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.core.host.PlayerRecord;
import sps.core.host.Records;
import sps.core.host.Roster;
import sps.core.rules.InvalidInputException;
import sps.wording.Phrases;

/** {@code sps players}. */
@Command(
        name = "players",
        description = "List the players, or show, rename or forget one.",
        footer = {
            "  sps players",
            "  sps players Ann                 Ann's results, and how Ann plays",
            "  sps players Anm --rename Ann    mend a name, in the hall of fame too"
        })
public final class PlayersCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "One player, in any letter case.")
    @Nullable
    String name;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
    String format = "table";

    @Option(names = "--rename", paramLabel = "NEW", description = "Mends the name.")
    @Nullable
    String newName;

    @Option(names = "--merge", description = "Lets --rename make one person of two, without a question.")
    boolean merge;

    @Option(names = "--forget", description = "Removes the person. Their duels stay, unnamed, for the other side.")
    boolean forget;

    @Override
    protected int run(Terminal terminal, Dialogue screen) throws IOException {
        if (forget && newName != null) {
            throw new InvalidInputException("Give --rename or --forget, not both.");
        }
        if (merge && newName == null) {
            throw new InvalidInputException("--merge goes with --rename, as in: sps players NAME --rename NEW --merge");
        }
        if (name == null && (forget || newName != null)) {
            throw new InvalidInputException(
                    "Say whom, as in: sps players NAME " + (forget ? "--forget" : "--rename NEW"));
        }
        boolean json = Format.isJsonNotTable(format);
        Roster roster = terminal.roster();
        if (name != null && (forget || newName != null)) {
            change(name, roster, terminal.records(), screen);
            return ExitStatus.OK;
        }
        PlayerRecord player = name == null ? null : roster.player(name);
        if (json) {
            Json.print(
                    terminal.out(), player == null ? PlayersExport.all(roster.players()) : PlayersExport.one(player));
        } else if (player != null) {
            new PlayerPages(screen).one(player);
        } else {
            new PlayerPages(screen).all(roster.players());
        }
        return ExitStatus.OK;
    }

    /** A name that is not listed may still be in a damaged line, or in one whose change was cut short. */
    private void change(String typed, Roster roster, Records records, Dialogue screen) throws IOException {
        Optional<String> listed = roster.find(typed).map(PlayerRecord::name);
        String known = listed.orElse(typed);
        String wanted = newName;
        Optional<String> warning = wanted == null
                ? listed.map(person -> "This removes " + person + "'s matches and scores, and cannot be undone.")
                : listed.flatMap(person -> roster.mergedBy(person, wanted))
                        .filter(other -> !merge)
                        .map(other -> Phrases.merging(known, other.name()));
        if (warning.isPresent() && screen.hasAPerson()) {
            screen.say(warning.get());
            if (!screen.confirm(wanted == null ? "Forget them?" : "Merge them?")) {
                screen.say("Nothing was changed.");
                return;
            }
        } else if (warning.isPresent() && wanted != null) {
            throw new InvalidInputException(warning.get() + " If that is meant, add --merge.");
        }
        if (wanted == null) {
            records.forget(known);
            screen.say(known + " has been forgotten.");
        } else {
            screen.say(known + " is now " + records.rename(known, wanted) + ".");
        }
    }
}
