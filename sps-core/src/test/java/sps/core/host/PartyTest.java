package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartyTest {
    @TempDir
    Path home;

    private Party open(String... names) {
        return Party.open(Setup.of("classic").with(Setup.Part.LENGTH, "rounds:1"), List.of(names), Records.in(home));
    }

    private static void playNext(Party party, String keys) {
        playAndKeep(party.seatNext(), keys);
    }

    private static List<String> rows(Leaderboard table) {
        return table.rows().stream()
                .map(row -> row.rank().orElse(0) + " " + row.name()
                        + table.mark(row).map(mark -> " " + mark).orElse("")
                        + (row.unfinished() > 0 ? " left " + row.unfinished() : ""))
                .toList();
    }

    @Test
    void namesAreTrimmedAndABlankTakesTheFirstFreeNumberFromItsPlace() {
        assertThat(Party.checked(List.of(" Ann ", "", "player 2", "")))
                .containsExactly("Ann", "Player 3", "player 2", "Player 4");
    }

    @Test
    void tooFewPeopleTooManyAndOnePersonTwiceAreRefused() {
        assertThatThrownBy(() -> open("Ann")).hasMessage("A party takes 2 to 8 people, not 1.");
        assertThatThrownBy(() -> open("abcdefghi".split(""))).hasMessageEndingWith("not 9.");
        assertThatThrownBy(() -> open("Ann", "Bo", "ANN")).hasMessageEndingWith("two are called ANN.");
    }

    @Test
    void whoeverHasFinishedNoMatchComesLastWithoutAPlace() {
        Party party = open("Ann", "Bo", "Cy");
        assertThat(rows(party.leaderboard())).containsExactly("0 Ann", "0 Bo", "0 Cy");

        playNext(party, "sp");

        assertThat(party.leaderboard().trophyWinners()).isEmpty();
        assertThat(rows(party.leaderboard())).containsExactly("1 Bo", "2 Ann", "0 Cy");
    }

    @Test
    void aMatchThatIsLeftIsPlayedAgain() {
        Party party = open("Ann", "Bo", "Cy");

        playNext(party, "s");

        assertThat(party.matches()).isEqualTo(3);
        assertThat(party.toCome()).hasSize(3).startsWith(new Party.Fixture(1, "Ann", "Bo"));
        assertThat(rows(party.leaderboard())).containsExactly("0 Ann left 1", "0 Bo left 1", "0 Cy");
    }

    @Test
    void drawsAloneEarnNoTrophy() {
        Party party = open("Ann", "Bo");

        playNext(party, "ss");

        assertThat(rows(party.leaderboard())).containsExactly("1 Ann", "1 Bo");
        assertThat(party.leaderboard().trophyWinners()).isEmpty();
    }

    @Test
    void peopleWhoSitOutFollowWhatAnotherProgramDoesToTheirNames() throws IOException {
        Party party = open("Ann", "Bp", "Cy");
        playNext(party, "sp");
        playNext(party, "sp");

        Records.in(home).rename("Bp", "Bo");
        Records.in(home).forget("Cy");
        Sitting last = party.seatNext();

        assertThat(last.name() + " against " + last.opponent()).isEqualTo("Bo against Player 3");
    }
}
