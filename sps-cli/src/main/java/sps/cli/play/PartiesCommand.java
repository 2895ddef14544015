package sps.cli.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.export.Json;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Terminal;
import sps.cli.terminal.TextTable;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.game.Standing;
import sps.core.host.Party;
import sps.core.rules.InvalidInputException;
import sps.wording.PartyWording;

/** {@code sps parties}. */
@Command(
        name = "parties",
        description = "List the parties and knockouts, or show one.",
        footer = {"  sps parties", "  sps parties 1    the newest one's table or bracket"})
public final class PartiesCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "N", description = "One party's number in the list.")
    @Nullable
    String number;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
    String format = "table";

    @Override
    protected int run(Terminal terminal, Dialogue screen) throws IOException {
        boolean json = Format.isJsonNotTable(format);
        List<Party> parties = terminal.roster().parties();
        Party one = number == null ? null : pick(number, parties);
        if (json) {
            Json.print(screen.out(), one == null ? Lists.transform(parties, PartiesCommand::exported) : exported(one));
        } else if (one != null) {
            show(one, screen);
        } else {
            list(parties, screen);
        }
        return ExitStatus.OK;
    }

    private static Party pick(String typed, List<Party> parties) {
        int place = typed.matches("[0-9]{1,9}") ? Integer.parseInt(typed) : 0;
        if (place < 1 || place > parties.size()) {
            String why = parties.isEmpty() ? "none has been kept yet" : "they have the numbers 1 to " + parties.size();
            throw new InvalidInputException("There is no party '" + typed + "': " + why + ".");
        }
        return parties.get(place - 1);
    }

    private static void list(List<Party> parties, Dialogue screen) {
        // Each party is read from the disk, so it is asked only once.
        record Line(int number, LocalDate day, String what, String result) {}
        List<Line> lines = new ArrayList<>();
        for (Party party : parties) {
            lines.add(new Line(
                    lines.size() + 1, PartyWording.day(party), PartyWording.title(party), PartyWording.outcome(party)));
        }
        if (lines.isEmpty()) {
            screen.say("No party has been kept yet. To hold one, run: sps party Ann Bo Cy");
        } else {
            new TextTable<>(lines)
                    .right("Number", Line::number)
                    .left("Date", Line::day)
                    .left("What", Line::what)
                    .left("Result", Line::result)
                    .print(screen);
        }
    }

    /** A drawing has no scores, and may leave out the early rounds, so the matches are told too. */
    private static void show(Party party, Dialogue screen) {
        String length = party.setup().game().scoring().description();
        screen.say(Ink.BOLD, PartyWording.day(party) + ": " + PartyWording.title(party) + ", " + length);
        if (!party.isKnockout()) {
            party.competition().results().forEach(match -> screen.say(PartyWording.result(match) + "."));
        } else if (!screen.look().plain()) {
            PartyWording.inSentences(party.bracket().orElseThrow()).forEach(screen::say);
        }
        new PartyPages(party, screen).printAsItStands();
    }

    private static Object exported(Party party) {
        Competition now = party.competition();
        List<?> places = now.table().stream()
                .filter(row -> row.rank().isPresent())
                .map(row ->
                        ImmutableMap.of("name", row.name(), "place", row.rank().getAsInt()))
                .toList();
        return ImmutableMap.of(
                "kind", party.isKnockout() ? "knockout" : "league",
                "finished", now.isOver(),
                "winners", now.winners(),
                "places", places,
                "matches", Lists.transform(now.results(), PartiesCommand::exported),
                "people", Lists.transform(now.table(), Standing::name),
                "opened_at", party.openedAt().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    private static Object exported(Fixture match) {
        ImmutableMap.Builder<String, Object> object = ImmutableMap.builder();
        object.put("first", match.first()).put("second", match.second()).put("winner", match.winner());
        match.score()
                .map(score -> ImmutableMap.of("first", score.points(), "second", score.opponentPoints()))
                .ifPresent(score -> object.put("score", score));
        return object.put("play_off", match.playOff() > 0).build();
    }
}
