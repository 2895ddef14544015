package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.play;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.rules.Outcome;

class MarksTest {
    @TempDir
    Path home;

    /** Each match is a name, a colon and its keys. */
    private Host evening(Setup setup, String... matches) {
        Host host = Host.open(setup, Records.in(home));
        for (String match : matches) {
            host.seat(match.split(":")[0]);
            play(host, match.split(":")[1]);
        }
        return host;
    }

    @Test
    void whoeverWinsMostDuelsIsOnTopFromEitherSide() {
        Host host = evening(duelWith("Bo"), "Ann:ps", "Cy:sp", "Di:sp", "Ed:sp");

        assertThat(host.leaderboard().rows())
                .extracting(row -> row.rank().orElseThrow() + " " + row.name())
                .containsExactly("1 Bo", "2 Ann", "3 Cy", "3 Di", "3 Ed");
        assertThat(host.leaderboard().trophyWinners()).containsExactly("Bo");
    }

    @Test
    void peopleWhoAreLevelShareAPlaceAndHaveNoMark() {
        Leaderboard table = evening(duelWith("Bo"), "Ann:ps", "Ann:sp").leaderboard();

        assertThat(table.rows())
                .hasSize(2)
                .allMatch(row -> row.isBest() && table.mark(row).isEmpty());
    }

    @Test
    void fiveLossesEarnNoTrophyAndNoMark() {
        Host host = evening(ONE_WIN, "Ann:x", "Ann:x", "Ann:x", "Ann:x", "Ann:x");

        assertThat(host.leaderboard().trophyWinners()).isEmpty();
        assertThat(Evenings.hasMarks(host)).isFalse();
    }

    @Test
    void marksCompareTwoPeopleWhoAreNotLevel() {
        assertThat(Evenings.hasMarks(evening(ONE_WIN, "Ann:p", "Ann:x"))).isFalse();
        assertThat(Evenings.hasMarks(evening(ONE_WIN, "Ann:p", "Ann:x", "Bo:s")))
                .isFalse();
        assertThat(Evenings.hasMarks(evening(ONE_WIN, "Ann:p", "Bo:p"))).isFalse();
        assertThat(Evenings.hasMarks(evening(ONE_WIN, "Ann:p", "Bo:x"))).isTrue();
    }

    @Test
    void aBlankNameCountsPeopleAndIsNeverTaken() {
        assertThat(evening(ONE_WIN, "Ann:p", "Ann:p").nameFor("")).isEqualTo("Player 2");
        assertThat(evening(ONE_WIN, "Player 2:p").nameFor("")).isEqualTo("Player 3");
        assertThat(evening(duelWith("Player 3"), "Ann:ps").nameFor("")).isNotIn(List.of("Ann", "Player 3"));
    }

    @Test
    void marginRanksBeforePointsAndUnfinishedGamesComeLast() {
        Host host = Host.open(ONE_WIN.with(Setup.Part.LENGTH, "points:10"));
        host.seat("Quitter").quit();
        for (String match : List.of("10-8:XXXXPPPPP", "11-9:XXXXPPPPSP", "10-0:PPPPP", "0-10:XXXXX", "Nil:XXXXX")) {
            host.seat(match.split(":")[0]);
            play(host, match.split(":")[1]);
        }
        Leaderboard board = host.leaderboard();

        assertThat(board.rows())
                .map(row -> row.rank().orElse(0) + " " + row.name()
                        + board.mark(row).map(mark -> " " + mark).orElse(""))
                .containsExactly("1 10-0 BEST", "2 11-9", "3 10-8", "4 0-10 WORST", "4 Nil WORST", "0 Quitter");
        assertThat(host.standings().get(0).result()).contains(Outcome.WIN);
    }

    @Test
    void playersTakeTurns() {
        Host host = Host.open(ONE_WIN);
        host.seat("Ann");

        assertThatIllegalStateException().isThrownBy(() -> host.seat("Bo")).withMessageContaining("Ann");
    }
}
