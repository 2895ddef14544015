package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.game.Opponent;
import sps.core.game.Standing;
import sps.core.play.Score;
import sps.core.records.Halls;

/** Somebody is renamed or forgotten in the middle of their evening. */
class EveningNamesTest {
    private static final String NOT_KEPT = "This match is not kept, as its player has been forgotten.";

    @TempDir
    Path home;

    private Records records;

    @BeforeEach
    void useAnEmptyFolder() {
        records = Records.in(home);
    }

    private Host afterAMatchOfAnm(Setup setup, String keys) {
        Host host = Host.open(setup.with(Setup.Part.NAME, "Anm"), records);
        host.seat("Anm");
        playAndKeep(host, keys);
        return host;
    }

    private static void rematch(Host host, String keys) {
        host.seat(host.current().name());
        assertThat(playAndKeep(host, keys)).isEmpty();
    }

    private Records editor(boolean anotherProgram) {
        return anotherProgram ? Records.in(home) : records;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRematchIsPlayedAndKeptUnderTheNewName(boolean anotherProgram) throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        editor(anotherProgram).rename("anm", "Ann");
        rematch(host, "p");

        assertThat(host.standings()).map(Standing::name).containsExactly("Ann", "Ann");
        assertThat(host.setup().typed(Setup.Part.NAME)).contains("Ann");
        assertThat(records.roster().players()).hasToString("[Ann (won 2, drew 0, lost 0)]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theForgottenPlayOnAndAreKeptForNobody(boolean anotherProgram) throws IOException {
        Evenings.keep(records, ONE_WIN, "", "x");
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        editor(anotherProgram).forget("Anm");
        for (int rematch = 0; rematch < 2; rematch++) {
            assertThat(playAndKeep(host.seat(host.current().name()), "p")).containsExactly(NOT_KEPT);
        }
        assertThat(playAndKeep(host.takeOn(Opponent.parse("script:stone")), "p"))
                .containsExactly(NOT_KEPT);

        assertThat(host.standings()).map(Standing::name).containsOnly("Player 1");
        assertThat(host.setup().typed(Setup.Part.NAME)).contains("");
        assertThat(records.roster().players()).hasToString("[Player 1 (won 0, drew 0, lost 1)]");
        assertThat(records.hallOfFame().read().boards().get(0).entries()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void anotherProgramIsFollowedFromTheFirstMatchOn(boolean forgets, boolean onlyInTheHall) throws IOException {
        if (onlyInTheHall) {
            Halls.save(records.folder(), "Anm", new Score(1, 0, 0, 1, 0), Halls.CLASSIC);
        } else {
            Evenings.keep(Records.in(home), duelWith("anm"), "Bo", "ps");
        }
        Sitting first = Host.open(ONE_WIN, records).seat("Anm");

        if (forgets) {
            Records.in(home).forget("Anm");
        } else {
            Records.in(home).rename("Anm", "Ann");
        }

        assertThat(playAndKeep(first, "p")).isEqualTo(forgets ? List.of(NOT_KEPT) : List.of());
        assertThat(records.roster().find("Anm")).isEmpty();
        assertThat(records.roster().find("Ann").map(PlayerRecord::won))
                .isEqualTo(forgets ? Optional.empty() : Optional.of(1L));
    }

    @Test
    void soItIsForSomebodyWhoLastPlayedLongAgo() throws IOException {
        Evenings.keep(Records.in(home), ONE_WIN, "Anm", "s");
        Files.writeString(home.resolve("ledger.txt"), " ".repeat(100_000) + "\n", StandardOpenOption.APPEND);
        Sitting first = Host.open(ONE_WIN, records).seat("Anm");

        Records.in(home).forget("Anm");

        assertThat(playAndKeep(first, "p")).containsExactly(NOT_KEPT);
    }

    @Test
    void somebodyWhoWasForgottenEarlierMayStartAfresh() throws IOException {
        afterAMatchOfAnm(ONE_WIN, "p");
        Records.in(home).forget("Anm");

        assertThat(Evenings.keep(records, ONE_WIN, "Anm", "x")).isEmpty();
        assertThat(records.roster().players()).hasToString("[Anm (won 0, drew 0, lost 1)]");
    }

    @Test
    void aChangeToTheOtherPersonOfTheirLastDuelLeavesThemAlone() throws IOException {
        Evenings.keep(records, duelWith("Bo"), "Anm", "ps");
        Sitting match = Host.open(ONE_WIN, records).seat("Anm");

        Records.in(home).forget("Bo");

        assertThat(playAndKeep(match, "p")).isEmpty();
        assertThat(records.roster().players()).hasToString("[Anm (won 2, drew 0, lost 0)]");
    }

    @Test
    void duelsWithOneselfCountForNothing() throws IOException {
        Evenings.keep(records, duelWith("Dad"), "Mia", "ps");
        assertThat(records.roster().mergedBy("Mia", "dad").map(PlayerRecord::name))
                .contains("Dad");
        assertThat(records.roster().mergedBy("Mia", "MIA")).isEmpty();

        records.rename("Mia", "dad");

        PlayerRecord dad = records.roster().player("Dad");
        assertThat(dad.opponents()).isEmpty();
        assertThat(List.of(dad.matches(), dad.rounds(), dad.review().rounds())).containsOnly(0L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSecondPersonFollowsToo(boolean anotherProgram) throws IOException {
        Host host = afterAMatchOfAnm(duelWith("Bp"), "sp");

        editor(anotherProgram).rename("Bp", "Bo");
        rematch(host, "sp");
        assertThat(host.leaderboard().trophyWinners()).containsExactly("Bo");
        assertThat(host.setup().typed(Setup.Part.VERSUS)).contains("Bo");
        editor(anotherProgram).forget("Bo");
        assertThat(playAndKeep(host.seat("Anm"), "sp"))
                .containsExactly("This match is not kept for Player 2, who has been forgotten.");

        assertThat(host.current().opponent()).hasToString("Player 2");
        assertThat(records.roster().player("Anm").opponents()).hasToString("[(forgotten) 0-0-3]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMatchInPlayIsNotKeptOnceItsPlayerIsForgotten(boolean anotherProgram) throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");
        host.seat("Anm");

        editor(anotherProgram).forget("Anm");

        assertThat(playAndKeep(host, "p")).containsExactly(NOT_KEPT);
        assertThat(records.roster().players()).isEmpty();
    }

    @Test
    void aGameThatAsksForNoNameFollowsAnotherProgramToo() throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        Records.in(home).forget("Anm");

        assertThat(host.seat().isSaved()).isFalse();
    }

    @Test
    void twoWhoAreMergedIntoOneCanStillHaveARematch() throws IOException {
        Host host = afterAMatchOfAnm(duelWith("Bo"), "sp");

        records.rename("Anm", "Bo");
        rematch(host, "sp");

        assertThat(host.current().name() + " against " + host.current().opponent())
                .isEqualTo("Player 1 against Bo");
        assertThat(host.setup().problems()).isEmpty();
    }

    @Test
    void aRenamingThatIsRefusedChangesNobodyInPlay() {
        Host host = Host.open(ONE_WIN, records);
        host.seat("Anm");

        assertThatThrownBy(() -> records.rename("Anm", "Ann")).hasMessageContaining("no match has been kept");
        assertThat(host.current().name()).isEqualTo("Anm");
    }

    @Test
    void aChangeOfLetterCaseIsNotUndoneByTheNextMatch() throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");
        Records.in(home).rename("Anm", "ANM");

        rematch(host, "p");

        assertThat(records.roster().knownNames()).containsExactly("ANM");
    }

    @Test
    void somebodyNewMayTakeTheOldName() throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        records.rename("Anm", "Ann");
        host.seat("Anm");
        playAndKeep(host, "x");

        assertThat(records.roster().players())
                .hasToString("[Anm (won 0, drew 0, lost 1), Ann (won 1, drew 0, lost 0)]");
    }

    @Test
    void aLedgerThatHasBeenDeletedForgetsNobody() throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        Files.writeString(home.resolve("ledger.txt"), "");
        rematch(host, "p");

        assertThat(host.current().name()).isEqualTo("Anm");
    }
}
