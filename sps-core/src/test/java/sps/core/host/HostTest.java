package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Setup.Part.LENGTH;
import static sps.core.host.Setup.Part.OPPONENT;
import static sps.core.host.Setup.Part.SEED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Plays;
import sps.core.game.Standing;
import sps.core.internal.Sha256;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.records.Board;

class HostTest {
    private static final Setup SHORT =
            Setup.of("classic").with(LENGTH, "wins:1").with(OPPONENT, "script:stone,scissors");

    @TempDir
    Path home;

    private Host open(Setup setup) {
        return Host.open(setup, Records.in(home));
    }

    private static List<Round> play(Host host, Sitting sitting, String keys) {
        return keys.chars()
                .mapToObj(key -> sitting.play(host.setup().game().rules().shape(Character.toString(key))))
                .toList();
    }

    private static Sitting played(Host host, String name, String keys) {
        Sitting sitting = host.seat(name);
        play(host, sitting, keys);
        sitting.quit();
        return sitting;
    }

    private List<Board> boards() throws IOException {
        return Records.in(home).hallOfFame().read().boards();
    }

    @Test
    void theComputerCarriesOnFromPlayerToPlayer() {
        Host host = open(SHORT);
        played(host, " ", "p");

        assertThat(played(host, "Bo", "p").number()).isEqualTo(2);
        assertThat(host.standings())
                .extracting(Standing::toString)
                .containsExactly("Player 1 1-0 (won 1, drew 0, lost 0)", "Bo 0-1 (won 0, drew 0, lost 1)");
    }

    @Test
    void aFinishedClassicMatchEntersTheHallOfFameOnce() throws IOException {
        Sitting sitting = played(open(SHORT.with(SEED, "1")), "Ann", "p");
        assertThat(home).isEmptyDirectory();

        assertThat(sitting.keep()).isEmpty();
        assertThat(sitting.keep()).isEmpty();

        assertThat(boards()).singleElement().satisfies(board -> {
            assertThat(board.category())
                    .hasToString("classic (837588be7e5b5014), wins:1, script:stone,scissors, seeded");
            assertThat(board.entries()).hasSize(1);
        });
    }

    @Test
    void noOtherMatchDoes() throws IOException {
        played(open(SHORT.withSaving(false)), "Ann", "p").keep();
        played(open(SHORT), "Ann", "s").keep();
        played(open(Setup.of("quick")), "Ann", "p").keep();

        assertThat(boards()).isEmpty();
    }

    @Test
    void marksAndTheTrophyAreForComparingPeople() {
        Host loser = open(SHORT);
        played(loser, "Ann", "x");
        assertThat(Evenings.hasMarks(loser)).isFalse();
        assertThat(loser.leaderboard().trophyWinners()).isEmpty();

        Host host = open(SHORT);
        played(host, "Ann", "p");
        assertThat(Evenings.hasMarks(host)).isFalse();
        assertThat(host.leaderboard().trophyWinners()).containsExactly("Ann");
        played(host, "Bo", "p");
        assertThat(Evenings.hasMarks(host)).isTrue();
        assertThat(host.leaderboard().trophyWinners()).containsExactly("Ann");
    }

    @Test
    void aSecondPersonWhoWinsGetsTheTrophy() {
        Host host = open(Evenings.duelWith("Bo"));
        host.seat("Ann");
        Evenings.play(host, "sp");

        assertThat(host.leaderboard().trophyWinners()).containsExactly("Bo");
    }

    @Test
    void aRecordIsAWinThatBeatsEveryEarlierGame() {
        Setup setup = Evenings.ONE_WIN.with(LENGTH, "wins:2");

        assertThat(Stream.of("xx", "pxp", "xpp", "pp").map(keys -> {
                    Sitting sitting = played(open(setup), "Ann", keys);
                    sitting.keep();
                    return sitting.topsItsBoard();
                }))
                .containsExactly(false, true, false, true);
    }

    @Test
    void aDuelTakesItsChoicesInEitherOrderAndEachOnce() {
        Sitting duel = open(Evenings.duelWith(" ")).seat("");

        assertThat(duel.choose(Duel.Side.SECOND, Plays.CLASSIC.shape("p"))).isEmpty();
        assertThatThrownBy(() -> duel.choose(Duel.Side.SECOND, Plays.CLASSIC.shape("x")))
                .isInstanceOf(IllegalStateException.class);
        assertThat(duel.hasChosen(Duel.Side.FIRST)).isFalse();

        assertThat(duel.choose(Duel.Side.FIRST, Plays.CLASSIC.shape("s")))
                .get()
                .hasToString("Round 1: Stone against Paper");
        assertThat(duel.name() + " against " + duel.opponent()).isEqualTo("Player 1 against Player 2");
    }

    @Test
    void aRunningMatchCannotBeKept() {
        assertThatThrownBy(open(SHORT).seat("Ann")::keep).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void whatCannotBeStoredIsTold() throws IOException {
        home = Files.createFile(home.resolve("not-a-folder"));

        assertThat(played(open(SHORT), "Ann", "p").keep())
                .singleElement()
                .asString()
                .contains("was not saved");
    }

    @Test
    void aPickedSeedPlaysTheSameEveningAgain() {
        Host first = open(Setup.of("menu"));
        Host again = open(Setup.of("menu").with(SEED, first.seed().orElseThrow()));

        assertThat(play(again, again.seat(""), "r".repeat(40))).isEqualTo(play(first, first.seat(""), "r".repeat(40)));
        assertThat(open(SHORT).seed()).isEmpty();
    }

    @Test
    void onlyAProvedMatchIsSealed() {
        Host host = open(SHORT.withProof(true));
        Sitting sitting = host.seat("Ann");
        String commitment = sitting.commitment().orElseThrow();

        assertThat(play(host, sitting, "p").get(0).reveal().map(Sha256::hex)).contains(commitment);
        assertThat(sitting.commitment()).isEmpty();
        assertThat(open(SHORT).seat("Ann").commitment()).isEmpty();
    }
}
