package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.game.Standing;

/** Somebody is renamed or forgotten in the middle of their evening. */
class EveningNamesTest {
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
    void theForgottenPlayOnWithoutTheirName(boolean anotherProgram) throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        editor(anotherProgram).forget("Anm");
        rematch(host, "x");

        assertThat(host.standings()).map(Standing::name).containsExactly("Player 1", "Player 1");
        assertThat(host.setup().typed(Setup.Part.NAME)).contains("");
        assertThat(records.roster().players()).hasToString("[Player 1 (won 0, drew 0, lost 1)]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSecondPersonFollowsToo(boolean anotherProgram) throws IOException {
        Host host = afterAMatchOfAnm(duelWith("Bp"), "sp");

        editor(anotherProgram).rename("Bp", "Bo");
        rematch(host, "sp");
        assertThat(host.trophyWinners()).containsExactly("Bo");
        assertThat(host.setup().typed(Setup.Part.VERSUS)).contains("Bo");
        editor(anotherProgram).forget("Bo");
        rematch(host, "sp");

        assertThat(host.current().opponent()).hasToString("Player 2");
        assertThat(records.roster().player("Anm").opponents()).hasToString("[(forgotten) 0-0-2, Player 2 0-0-1]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMatchInPlayIsNotKeptOnceItsPlayerIsForgotten(boolean anotherProgram) throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");
        host.seat("Anm");

        editor(anotherProgram).forget("Anm");

        assertThat(playAndKeep(host, "p")).containsExactly("This match is not kept, as its player has been forgotten.");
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
    void somebodyNewMayTakeTheOldName() throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        records.rename("Anm", "Ann");
        host.seat("Anm");
        playAndKeep(host, "x");

        assertThat(records.roster().players())
                .hasToString("[Anm (won 0, drew 0, lost 1), Ann (won 1, drew 0, lost 0)]");
    }

    @Test
    void aJournalThatHasBeenDeletedForgetsNobody() throws IOException {
        Host host = afterAMatchOfAnm(ONE_WIN, "p");

        Files.writeString(home.resolve("journal.txt"), "");
        rematch(host, "p");

        assertThat(host.current().name()).isEqualTo("Anm");
    }
}
