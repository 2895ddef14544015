package sps.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.keep;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Fixtures;

/** Which of the ledger's lines count, and how a program reads on. */
class LedgerTest {
    private static final Setup ONE_WIN_DUELS = Setup.of("classic").with(Setup.Part.LENGTH, "wins:1");

    @TempDir
    Path home;

    private Records records;
    private Path ledger;

    @BeforeEach
    void useAnEmptyFolder() {
        records = Records.in(home);
        ledger = home.resolve("ledger.txt");
    }

    private String line(int number) throws IOException {
        return Files.readAllLines(ledger).get(number - 1);
    }

    private String keptFarAhead(int number) throws IOException {
        return Evenings.forged(line(number), "\t" + line(number).split("\t")[4] + "\t", "\t9999999999999\t");
    }

    private void append(String text) throws IOException {
        Files.writeString(ledger, text, StandardOpenOption.APPEND);
    }

    private Host resume(String name) throws IOException {
        return Host.resume(records.roster().unfinished(name).orElseThrow(), records);
    }

    /** The fixture was written by 3.0.0, and is never edited. */
    @Test
    void formatOneOpens() throws IOException {
        Records stored = Records.in(Fixtures.copy(Path.of("src/test/resources/sps/core/released-3.0.0/home"), home));
        Roster roster = stored.roster();
        Party knockout = Party.resume(roster.unfinishedParty("").orElseThrow(), stored);

        assertThat(roster.warnings()).isEmpty();
        assertThat(roster.players())
                .map(player -> player.name() + player.won() + player.lost())
                .containsExactly("Ann21", "Bo12", "Cy11", "Di00", "Oops00", "Zoë00");
        assertThat(roster.unfinished().orElseThrow())
                .hasToString("Zoë against Computer at 1-1 (won 0, drew 1, lost 0)");
        assertThat(stored.hallOfFame().read().boards().get(0).entries())
                .hasToString("[1. Ann 10-0 (won 5, drew 0, lost 0)]");
        assertThat(roster.parties()).map(party -> party.competition().winners()).hasToString("[[], [Cy]]");
        assertThat(knockout.guests()).containsExactly("Ann", "Bo", "Di", "Player 4");
        assertThat(knockout.seatNext().transcript().orElseThrow().text()).isEqualTo("paper,rock");
    }

    @Test
    void aMatchWithItsPlaceInTheHallOrAPartyIsOneWriteThatReachesTheDisk() throws Throwable {
        Sitting duel = Party.open(ONE_WIN_DUELS, List.of("Ann", "Bo"), records).seatNext();

        assertThat(FailingDisk.stepsOf(() -> keep(records, ONE_WIN, "Cy", "p"))).containsExactly("append", "force");
        assertThat(FailingDisk.stepsOf(() -> playAndKeep(duel, "ps"))).containsExactly("append", "force");
    }

    @Test
    void aFinishedLineIsFinalAndOfUnfinishedOnesTheLatestCountsWhereverItStands() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        playAndKeep(resume("Ann"), "s");
        append(line(3) + "\n");
        assertThat(resume("Ann").current().score().rounds()).isEqualTo(2);

        playAndKeep(resume("Ann"), "p");
        append(keptFarAhead(3));
        assertThat(records.roster().unfinished()).isEmpty();
    }

    @Test
    void aMatchGoesOnAfterTheClockWasPutBack() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        append(keptFarAhead(3));
        playAndKeep(resume("Ann"), "s");

        assertThat(resume("Ann").current().score().rounds()).isEqualTo(2);
    }

    @Test
    void theMatchThatWasLeftLastComesFirstAlthoughItWasBegunEarlier() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        keep(records, ONE_WIN, "Bo", "s");
        playAndKeep(resume("Ann"), "s");

        assertThat(records.roster().unfinished().orElseThrow().name()).isEqualTo("Ann");
    }

    @Test
    void aLineWithATrueChecksumAndNoSenseIsReportedByItsNumberWithAnyLineEnding() throws IOException {
        keep(records, ONE_WIN, "Ann", "p");
        append("\r\n\r" + Evenings.forged(line(3), "won", "resigned"));

        assertThat(records.roster().warnings())
                .containsExactly("Line 6 of " + ledger + " is damaged, and was skipped.")
                .isEqualTo(records.hallOfFame().read().warnings());
    }

    @Test
    void forgettingSparesADamagedLineInWhichOnlyAShapeHasTheName() throws IOException {
        keep(records, ONE_WIN, "Paper", "x");
        keep(records, ONE_WIN, "Bo", "p");
        String damaged = line(5).replace("\twon", "\twin");
        append(damaged + "\n");

        records.forget("Paper");

        assertThat(ledger).content(UTF_8).contains(damaged);
    }

    @Test
    void forgettingTakesEveryNameThatSomebodyHasHadAlsoFromADamagedLine() throws IOException {
        Stream.of("Zelda", "Bo", "Yvonne").forEach(name -> keep(records, ONE_WIN, name, "p"));
        append(line(2).substring(1) + "\n");
        records.rename("Zelda", "Xenia");
        records.rename("Xenia", "Yvonne");
        assertThat(records.roster().player("Yvonne").won()).isEqualTo(2);

        records.forget("Yvonne");

        Evenings.assertNoFileHolds(home, "Zelda", "Xenia", "Yvonne");
        assertThat(records.roster().players()).hasToString("[Bo (won 1, drew 0, lost 0)]");
    }

    @Test
    void somebodyWhoseNameIsLostToDamageKeepsTheirMatchesAndCanBeNamedAgain() throws IOException {
        keep(records, ONE_WIN, "Ann", "p");
        Files.writeString(ledger, Files.readString(ledger).replace("Ann", "Anne"));

        Records later = Records.in(home);
        later.rename(later.roster().knownNames().get(0), "Ann");

        assertThat(later.roster().players()).hasToString("[Ann (won 1, drew 0, lost 0)]");
    }

    @Test
    void aNameIsWrittenAgainOnlyOnceItIsFarFromTheEndAndStaysOnePerson() throws IOException {
        for (int stretch = 0; stretch < 3; stretch++) {
            keep(Records.in(home), ONE_WIN, "Ann", "p");
            keep(Records.in(home), ONE_WIN, "Ann", "p");
            append(" ".repeat(20_000 * stretch + 10_000) + "\n");
        }
        keep(Records.in(home), ONE_WIN, "Ann", "p");

        assertThat(Files.readAllLines(ledger))
                .filteredOn(line -> line.contains("\tAnn\t"))
                .hasSize(4)
                .containsOnly(line(2));
        assertThat(records.roster().players()).hasToString("[Ann (won 7, drew 0, lost 0)]");
    }

    @Test
    void twoProgramsThatMeetOneNewcomerAtOnceMakeOnePerson() throws IOException {
        Sitting here = Host.open(ONE_WIN, records).seat("Ann");
        Sitting there = Host.open(ONE_WIN, Records.in(home)).seat("ann");
        playAndKeep(there, "p");
        playAndKeep(here, "p");

        records.rename("Ann", "Bea");

        assertThat(Records.in(home).roster().players()).hasToString("[Bea (won 2, drew 0, lost 0)]");
    }

    @Test
    void aDuelInPlayIsKeptUnderTheSecondPersonsNameFromAnotherProgram() throws IOException {
        Host host = Host.open(duelWith("Bp"), records);
        host.seat("Ann");
        playAndKeep(host, "ps");
        host.seat("Ann");
        Records.in(home).rename("Bp", "Bo");

        playAndKeep(host, "ps");

        assertThat(records.roster().knownNames()).containsExactly("Ann", "Bo");
    }

    @Test
    void theOnlyGameOnABoardIsNoRecord() {
        Host host = Host.open(ONE_WIN, records);
        host.seat("Ann");
        playAndKeep(host, "p");

        assertThat(host.current().topsItsBoard()).isFalse();
    }

    @Test
    void aWinIsNoRecordWhileTheHallOfFameCannotBeRead() throws IOException {
        keep(records, ONE_WIN, "Bo", "x");
        Host host = Host.open(ONE_WIN, records);
        host.seat("Ann");
        playAndKeep(host, "p");
        assertThat(host.current().topsItsBoard()).isTrue();

        Files.writeString(ledger, "sps-ledger 9\n");

        assertThat(host.current().topsItsBoard()).isFalse();
    }

    @Test
    void aBoardOfDrawsHasNoTrophy() throws IOException {
        keep(records, ONE_WIN.with(Setup.Part.LENGTH, "rounds:1"), "Ann", "s");

        assertThat(records.hallOfFame().read().boards())
                .singleElement()
                .satisfies(board -> assertThat(board.trophyWinners()).isEmpty());
    }
}
