package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Fixtures;
import sps.core.Plays;
import sps.core.records.Entry;
import sps.core.rules.Rules;

/** The formats that 1.2.0 and 2.0.0 added. Those releases wrote the fixtures; never edit them. */
class LaterFormatsTest {
    @TempDir
    Path home;

    private Records copyOf(String fixture) throws IOException {
        return Records.in(Fixtures.copy(Path.of("src/test/resources/sps/core/host", fixture), home));
    }

    @Test
    void aSecondPlayerInJournalTwoMeetsTheShapesOfTheSeed() throws IOException {
        Records records = copyOf("format-2");
        Host host = Host.resume(records.roster().unfinished("Bo").orElseThrow(), records);

        // As 1.1.0 plays that evening straight through.
        assertThat(Evenings.play(host, "pppp").transcript()).contains(Plays.transcript("PPPPPP", "SPXSPP"));
        assertThat(records.roster().warnings()).isEmpty();
    }

    /** The renaming of Zelda to Bea was killed while the journal was half changed, and before the hall of fame. */
    @Test
    void aRenamingThatWasCutShortIsFinishedByTheNextMatch() throws IOException {
        Records records = copyOf("renaming-1");

        assertThat(Evenings.keep(records, Evenings.ONE_WIN, "Cy", "s")).isEmpty();

        assertThat(records.roster().players())
                .hasToString("[Bea (won 2, drew 0, lost 0), Bo (won 2, drew 0, lost 1), Cy (won 0, drew 0, lost 0), "
                        + "Yuri (won 0, drew 0, lost 1)]");
        List<Entry> famous = records.hallOfFame().read().boards().get(0).entries();
        assertThat(famous).extracting(Entry::name).containsExactly("Bea", "Bo");
        assertThat(home.resolve("renaming-1/renaming.txt")).isEmptyFile();
    }

    /** The program was killed when Ann's win was in the journal, and not yet in the hall. */
    @Test
    void aGameOnItsWayIntoTheHallEntersWithTheNextMatch() throws IOException {
        Records records = copyOf("entering-1");
        records.rename("Ann", "Anna");

        assertThat(Evenings.keep(records, Evenings.ONE_WIN, "Cy", "s")).isEmpty();

        assertThat(records.hallOfFame().read().boards().get(0).entries())
                .hasToString("[1. Anna 1-0 (won 1, drew 0, lost 0)]");
        assertThat(records.roster().player("Bo").opponents()).hasToString("[own:My bot 1-0-0]");
        assertThat(home.resolve("entering-1/entering.txt")).isEmptyFile();
    }

    @Test
    void partiesOfFormatOneGoOnUnlessTheyWereEndedOrDismissed() throws IOException {
        Records records = copyOf("parties-1");
        Roster roster = records.roster();
        Party knockout = Party.resume(roster.unfinishedParty("Zoë").orElseThrow(), records);
        Party league = Party.resume(roster.unfinishedParty("").orElseThrow(), records);

        assertThat(roster.warnings()).isEmpty();
        assertThat(Stream.of("Ann", "Gus", "Oz").flatMap(name -> roster.latest(name).stream()))
                .isEmpty();
        assertThat(knockout.toCome()).containsExactly(new Party.Fixture(4, "Zoë", "Mo"));
        assertThat(knockout.setup().game().rules()).isEqualTo(Rules.named("well"));
        assertThat(league.names()).containsExactly("Ned", "Pia", "Quin");
        assertThat(league.leaderboard().rows())
                .map(row -> row.name() + row.won())
                .containsExactly("Ned1", "Pia1", "Quin0", "Oz0");
        assertThat(league.seatNext().transcript().orElseThrow().text()).isEqualTo("rock,paper");
    }
}
