package sps.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sps.core.Fixtures;
import sps.core.Plays;
import sps.core.host.FailingDisk.Fault;
import sps.core.records.Board;
import sps.core.records.Entry;
import sps.core.rules.Rules;

/** Folders from before the ledger. Those releases wrote the fixtures; never edit them. */
class OlderFoldersTest {
    @TempDir
    Path home;

    private static final Path RELEASE_TWO = Path.of("src/test/resources/sps/core/released-2.0.0/home");

    /** In the order in which they are removed. */
    private static final List<String> OLD_FILES =
            List.of("entering.txt", "parties.txt", "hall-of-fame.txt", "journal.txt", "renaming.txt");

    /** Tells all that a folder holds. */
    private static String contents(Path folder) throws IOException {
        Records records = Records.in(folder);
        Roster roster = records.roster();
        return String.join(
                "\n",
                roster.warnings().toString(),
                roster.players().stream()
                        .map(player ->
                                player + " " + player.rounds() + player.opponents() + roster.latest(player.name()))
                        .toList()
                        .toString(),
                records.hallOfFame().read().boards().stream()
                        .map(Board::entries)
                        .toList()
                        .toString(),
                roster.parties().stream()
                        .map(party -> party.competition().save() + party.toCome())
                        .toList()
                        .toString());
    }

    private static void putBack(Path fixture, List<String> names, Path folder) throws IOException {
        for (String name : names) {
            if (Files.exists(fixture.resolve(name))) {
                Files.copy(fixture.resolve(name), folder.resolve(name));
            }
        }
    }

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
    void aRenamingThatWasCutShortIsFinished() throws IOException {
        Records records = copyOf("renaming-1");

        assertThat(Evenings.keep(records, Evenings.ONE_WIN, "Cy", "s")).isEmpty();

        assertThat(records.roster().players())
                .hasToString("[Bea (won 2, drew 0, lost 0), Bo (won 2, drew 0, lost 1), Cy (won 0, drew 0, lost 0), "
                        + "Yuri (won 0, drew 0, lost 1)]");
        List<Entry> famous = records.hallOfFame().read().boards().get(0).entries();
        assertThat(famous).extracting(Entry::name).containsExactly("Bea", "Bo");
    }

    /** The program was killed when Ann's win was in the journal, and not yet in the hall. */
    @Test
    void aGameOnItsWayIntoTheHallEnters() throws IOException {
        Records records = copyOf("entering-1");
        records.rename("Ann", "Anna");

        assertThat(Evenings.keep(records, Evenings.ONE_WIN, "Cy", "s")).isEmpty();

        assertThat(records.hallOfFame().read().boards().get(0).entries())
                .hasToString("[1. Anna 1-0 (won 1, drew 0, lost 0)]");
        assertThat(records.roster().player("Bo").opponents()).hasToString("[own:My bot 1-0-0]");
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
        assertThat(knockout.toCome()).hasToString("[Zoë against Mo]");
        assertThat(knockout.setup().game().rules()).isEqualTo(Rules.named("well"));
        assertThat(league.names()).containsExactly("Ned", "Pia", "Quin");
        assertThat(league.leaderboard().rows())
                .map(row -> row.name() + row.won())
                .containsExactly("Ned0", "Pia0", "Quin0", "Oz0");
        assertThat(league.seatNext().transcript().orElseThrow().text()).isEqualTo("rock,paper");
    }

    @Test
    void allThatReleaseTwoStoredOpensAndItsFilesGo() throws IOException {
        Records records = Records.in(Fixtures.copy(RELEASE_TWO, home));
        Roster roster = records.roster();
        Party league = Party.resume(roster.unfinishedParty("Zoë").orElseThrow(), records);
        Party knockout = Party.resume(roster.unfinishedParty("Mo").orElseThrow(), records);

        assertThat(records.folder().toFile().list()).containsExactlyInAnyOrder("ledger.txt", "ledger.lock", "tables");
        assertThat(roster.warnings()).isEmpty();
        assertThat(roster.players()).hasSize(21);
        assertThat(records.hallOfFame().read().boards().get(0).entries())
                .hasToString("[1. Ann 10-0 (won 5, drew 0, lost 0), 2. Uma 10-2 (won 5, drew 0, lost 1)]");
        assertThat(Stream.of("Fay", "Ida", "Lu", "Uma").flatMap(name -> roster.latest(name).stream()))
                .isEmpty();
        assertThat(roster.unfinished().orElseThrow().name()).isEqualTo("Sam");
        assertThat(roster.lastParty("Fay").orElseThrow().competition().winners())
                .containsExactly("Hal");
        assertThat(league.toCome())
                .hasToString(
                        "[Di against Ed, Ann against Zoë, Cy against Ed, Ann against Di, Ed against Zoë, Ann against Cy, Di against Zoë]");
        assertThat(league.seatNext().transcript().orElseThrow().text()).isEqualTo("paper,rock");
        assertThat(knockout.bracket().orElseThrow().rounds().get(0))
                .map(meeting -> meeting.first().orElse("") + meeting.second().orElse(""))
                .containsExactly("Mo", "OzPia", "Ned", "QuinRex");
        assertThat(Evenings.playAndKeep(knockout.seatNext(), "sp")).isEmpty();
        assertThat(knockout.lastResult().orElseThrow().score().orElseThrow())
                .hasToString("0-1 (won 0, drew 1, lost 1)");
        assertThat(records.roster().player("Rex").unfinished()).isZero();
    }

    static Stream<Path> everyOldFolder() throws IOException {
        try (Stream<Path> all = Files.walk(Path.of("src/test/resources"))) {
            return all.filter(file -> file.endsWith("journal.txt")).map(Path::getParent).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("everyOldFolder")
    void filesThatAKillLeftBehindComeInOnlyOnce(Path fixture) throws IOException {
        Path folder = Fixtures.copy(fixture, home);
        String once = contents(folder);

        for (int gone = 0; gone < OLD_FILES.size(); gone++) {
            putBack(fixture, OLD_FILES.subList(gone, OLD_FILES.size()), folder);
            assertThat(contents(folder)).isEqualTo(once);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFaultAtAnyWriteOfTheImportLosesNothingAndDoublesNothing(Fault fault) throws Throwable {
        String whole = contents(Fixtures.copy(RELEASE_TWO, home));
        for (int step = 0; ; step++) {
            Path folder = Fixtures.copy(RELEASE_TWO, home);
            // On a full disk it is read whole all the same.
            boolean stopped = FailingDisk.stops(
                    fault, step, () -> assertThat(contents(folder)).isEqualTo(whole));
            assertThat(contents(folder)).isEqualTo(whole);
            if (!stopped) {
                assertThat(step).isPositive();
                return;
            }
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsReadWholeAndLeftAsItIs() throws IOException {
        Path folder = Fixtures.copy(RELEASE_TWO, home);
        // Permissions would not stop root.
        Files.createDirectory(folder.resolve("ledger.lock"));

        assertThat(contents(folder)).isEqualTo(contents(Fixtures.copy(RELEASE_TWO, home)));
        assertThatIOException().isThrownBy(() -> Records.in(folder).forget("Ann"));
        assertThat(folder.resolve("journal.txt")).hasSameBinaryContentAs(RELEASE_TWO.resolve("journal.txt"));
        assertThat(folder.resolve("ledger.txt")).doesNotExist();
    }

    @Test
    void whatAnOlderReleaseHasWrittenSinceJoinsTheSamePeople() throws IOException {
        Records records = Records.in(Fixtures.copy(RELEASE_TWO, home));
        assertThat(records.roster().player("Bo").matches()).isOne();

        putBack(Path.of("src/test/resources/sps/core/host/entering-1"), OLD_FILES, records.folder());

        assertThat(records.roster().player("Bo").opponents()).hasToString("[own:My bot 1-0-0, Ann 0-0-1]");
        records.forget("Bo");
        Evenings.assertNoFileHolds(records.folder(), "Bo");
    }

    @Test
    void aDamagedLineIsCarriedOverUntilItsPersonIsForgotten() throws IOException {
        Path folder = Fixtures.copy(RELEASE_TWO, home);
        Files.writeString(
                folder.resolve("journal.txt"),
                Files.readString(folder.resolve("journal.txt")).replace("\tSam\t", "\tSammy\t"));

        assertThat(Records.in(folder).roster().warnings())
                .singleElement()
                .asString()
                .contains("ledger.txt is damaged");
        assertThat(folder.resolve("ledger.txt")).content(UTF_8).contains("\tSammy\t\tclassic\t");
        Records.in(folder).forget("Sammy");
        Evenings.assertNoFileHolds(folder, "Sam");
    }

    @Test
    void aResultThatOnlyTheJournalHadCountsInItsParty() throws IOException {
        Path folder = Fixtures.copy(RELEASE_TWO, home);
        List<String> parties = Files.readAllLines(folder.resolve("parties.txt"));
        Files.write(folder.resolve("parties.txt"), parties.subList(0, parties.size() - 2));

        Party knockout = Records.in(folder).roster().lastParty("Mo").orElseThrow();

        assertThat(knockout.lastResult().orElseThrow().winner()).contains("Mo");
        assertThat(knockout.competition().results()).hasSize(3);
    }

    @Test
    void anOldFileOfAFormatThatNoReleaseWroteIsLeftAlone() throws IOException {
        Files.writeString(home.resolve("journal.txt"), "sps-journal 3\n");

        assertThatIOException()
                .isThrownBy(Records.in(home)::roster)
                .withMessageContainingAll("journal.txt", "format 3");
        assertThat(home.resolve("journal.txt")).hasContent("sps-journal 3");
    }
}
