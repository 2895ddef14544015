package sps.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.keep;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Plays;
import sps.core.host.FailingDisk.Fault;
import sps.core.records.disk.Row;
import sps.core.records.disk.Store;

/** Which of the journal's rows count, and in what order the disk gets them. */
class JournalRowsTest {
    @TempDir
    Path home;

    private Records records;
    private Path journal;

    @BeforeEach
    void useAnEmptyFolder() {
        records = Records.in(home);
        journal = home.resolve("journal.txt");
    }

    /** Copies a line with one field changed, and a true checksum. */
    private static String with(String line, int field, String value) {
        List<String> fields = new ArrayList<>(List.of(line.substring(9).split("\t", -1)));
        fields.set(field, value);
        return Row.of(fields);
    }

    private String row(int number) throws IOException {
        return Files.readAllLines(journal).get(number);
    }

    private void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
    }

    private Host resume(String name) throws IOException {
        return Host.resume(records.roster().unfinished(name).orElseThrow(), records);
    }

    @Test
    void aMatchIsOnTheDiskBeforeItIsAcknowledgedAndANewRowBeforeTheOldOneGoes() throws Throwable {
        keep(records, duelWith("Bo"), "Ann", "ps");

        assertThat(FailingDisk.stepsOf(() -> keep(records, ONE_WIN, "Cy", "s"))).containsExactly("append", "force");
        assertThat(FailingDisk.stepsOf(() -> records.forget("Bo")))
                .startsWith("append", "force", "write", "force", "write", "force");
    }

    @Test
    void aForgettingThatDoesNotFitLeavesTheJournalAsItWas() throws Throwable {
        keep(records, duelWith("Bo"), "Ann", "ps");
        keep(records, duelWith("Bo"), "Cy", "ps");
        String before = Files.readString(journal);

        assertThat(FailingDisk.stops(Fault.FULL, 1, () -> records.forget("Bo"))).isTrue();
        assertThat(journal).content(UTF_8).isEqualTo(before);
    }

    @Test
    void aFinishedRowIsFinalAndOfUnfinishedOnesTheLatestCountsWhereverItStands() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        playAndKeep(resume("Ann"), "s");
        append(journal, row(1) + "\n");
        assertThat(resume("Ann").current().score().rounds()).isEqualTo(2);

        playAndKeep(resume("Ann"), "p");
        append(journal, with(row(1), 2, "9999999999999") + "\n");
        assertThat(records.roster().unfinished()).isEmpty();
    }

    @Test
    void ofTwoRowsWithOneTimeTheLowerCounts() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        append(journal, with(row(1), 3, "Bea") + "\n");

        assertThat(records.roster().knownNames()).containsExactly("Bea");
    }

    @Test
    void aRowOfALongJournalIsNotTakenForAnotherThatAnEditorHasPutInItsPlace() throws IOException {
        keep(records, ONE_WIN.with(Setup.Part.LENGTH, "rounds:9"), "Ann", "sp");
        keep(records, ONE_WIN.with(Setup.Part.LENGTH, "rounds:9"), "Bea", "ps");
        append(journal, " ".repeat(3 << 20) + "\n");
        Roster before = records.roster();

        Files.write(journal, List.of(row(0), row(2), row(1)));

        assertThat(Evenings.transcripts(before.player("Ann"))).containsExactly(Plays.transcript("SP", "SS"));
    }

    @Test
    void matchesKeepTheirOrderThoughTheClockStandsStill() {
        Store store = new Store(() -> home, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));

        assertThat(store.now()).isLessThan(store.now());
    }

    @Test
    void aMatchGoesOnAfterTheClockWasPutBack() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        append(journal, with(row(1), 2, "9999999999999") + "\n");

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
        Path hall = records.hallOfFame().file();
        append(journal, "\r\n\r" + with(row(1), 14, "resigned") + "\n");
        append(hall, with(Files.readAllLines(hall).get(1), 2, "many") + "\n");

        assertThat(records.roster().warnings())
                .containsExactly("Line 5 of " + journal + " is damaged, and was skipped.");
        assertThat(records.hallOfFame().read().warnings())
                .containsExactly("Line 3 of " + hall + " is damaged, and was skipped.");
    }

    @Test
    void forgettingSparesADamagedLineInWhichOnlyAShapeHasTheName() throws IOException {
        keep(records, ONE_WIN, "Paper", "x");
        keep(records, ONE_WIN, "Bo", "p");
        String damaged = row(2).replace("\twon", "\twin");
        append(journal, damaged + "\n");

        records.forget("Paper");

        assertThat(journal).content(UTF_8).contains(damaged);
    }

    @Test
    void wreckageBeforeARowStaysWhenTheRowIsRenamedAndSoDoesTheNextRow() throws IOException {
        keep(records, ONE_WIN, "Ann", "x");
        keep(records, ONE_WIN, "Bo", "x");
        Files.writeString(journal, Files.readString(journal).replace(row(1), "wreckage " + row(1)));

        records.rename("Ann", "Bea");

        assertThat(records.roster().knownNames()).containsExactly("Bo", "Bea");
        assertThat(journal).content(UTF_8).contains("wreckage");
    }

    @Test
    void aRenamingThatIsOnlyWrittenDownIsFinishedByASecondTryAndByNoOther() throws IOException {
        keep(records, ONE_WIN, "Ann", "p");
        Path pending = home.resolve("renaming.txt");
        String writtenDown = "sps-renaming 1\n" + Row.of(List.of("Ann", "Bea")) + "\n";

        Files.writeString(pending, writtenDown);
        assertThat(records.rename("Ann", "Bea")).isEqualTo("Bea");
        for (List<String> other : List.of(List.of("Ann", "Cy"), List.of("Di", "Bea"))) {
            Files.writeString(pending, writtenDown);
            assertThatThrownBy(() -> records.rename(other.get(0), other.get(1)))
                    .hasMessageContaining("There is no player");
        }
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

        assertThat(host.current().isRecord()).isFalse();
    }

    @Test
    void aWinIsNoRecordWhileTheHallOfFameCannotBeRead() throws IOException {
        keep(records, ONE_WIN, "Bo", "x");
        Host host = Host.open(ONE_WIN, records);
        host.seat("Ann");
        playAndKeep(host, "p");
        assertThat(host.current().isRecord()).isTrue();

        Files.writeString(records.hallOfFame().file(), "sps-hall-of-fame 9\n");

        assertThat(host.current().isRecord()).isFalse();
    }

    @Test
    void aBoardOfDrawsHasNoTrophy() throws IOException {
        keep(records, ONE_WIN.with(Setup.Part.LENGTH, "rounds:1"), "Ann", "s");

        assertThat(records.hallOfFame().read().boards())
                .singleElement()
                .satisfies(board -> assertThat(board.trophyWinners()).isEmpty());
    }
}
