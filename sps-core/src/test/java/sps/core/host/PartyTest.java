package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
        assertThat(Party.checked(Setup.of("classic"), List.of(" Ann ", "", "player 2", ""), false))
                .containsExactly("Ann", "Player 3", "player 2", "Player 4");
    }

    @Test
    void tooFewPeopleTooManyAndOnePersonTwiceAreRefused() {
        assertThatThrownBy(() -> open("Ann")).hasMessage("A party takes 2 to 8 people, not 1.");
        assertThatThrownBy(() -> open("abcdefghi".split(""))).hasMessageEndingWith("not 9. A knockout takes up to 64.");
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
    void aMatchThatIsLeftIsCalledAgain() {
        Party party = open("Ann", "Bo", "Cy");

        playNext(party, "s");

        assertThat(party.toCome()).hasSize(3).first().hasToString("Ann against Bo");
    }

    @Test
    void aLeaverWhoHasNotMetEverybodyCountsForNoPlace() {
        Party party = open("Ann", "Bo", "Cy", "Di");
        while (party.toCome().stream()
                        .filter(match -> match.first().equals("Ann"))
                        .count()
                > 1) {
            playNext(party, "ps");
        }

        party.goAndCome(List.of("ann"), List.of());
        while (!party.isOver()) {
            playNext(party, "ps");
        }

        assertThat(party.competition().results().size()).isEqualTo(5);
        assertThat(party.leaderboard().rows())
                .map(row -> row.name() + " " + row.won() + "-" + row.lost())
                .containsExactly("Bo 2-0", "Cy 1-1", "Di 0-2", "Ann 2-0");
        assertThat(rows(party.leaderboard())).startsWith("1 Bo BEST").endsWith("0 Ann WENT_HOME");
    }

    @Test
    void aFaultyChangeChangesNothing() {
        Party party = open("Ann", "Bo", "Cy");

        assertThatThrownBy(() -> party.goAndCome(List.of("Bo", "Cyy"), List.of()))
                .hasMessageContaining("Cyy");
        assertThatThrownBy(() -> party.goAndCome(List.of("Bo"), List.of("ANN")))
                .hasMessageContaining("two are called ANN");
        assertThatThrownBy(() -> party.goAndCome(party.names(), List.of())).hasMessageContaining("has to stay");
        assertThat(party.names()).containsExactly("Ann", "Bo", "Cy");
    }

    @Test
    void anEarlyEndCrownsOnlySomebodyWhoCouldNotBeCaught() {
        Party open = open("Ann", "Bo", "Cy");
        Party decided = open("Ann", "Bo", "Cy");
        Stream.of(open, decided, decided).forEach(party -> playNext(party, "ps"));
        assertThat(decided.leaderboard().trophyWinners()).isEmpty();

        Stream.of(open, decided).forEach(Party::end);

        assertThat(open.leaderboard().trophyWinners()).isEmpty();
        assertThat(rows(open.leaderboard())).containsExactly("1 Ann", "2 Bo", "0 Cy");
        assertThat(decided.leaderboard().trophyWinners()).containsExactly("Ann");
    }

    private Party levelThree() {
        Party party = open("Ann", "Bo", "Cy");
        Stream.of("ps", "sp", "ps").forEach(keys -> playNext(party, keys));
        assertThat(party.levelAtTheTop()).containsExactly("Ann", "Bo", "Cy");
        assertThat(party.leaderboard().trophyWinners()).isEmpty();
        return party;
    }

    @Test
    void thoseLevelAtTheTopShareOrPlayOff() {
        Party sharing = levelThree();
        Party playing = levelThree();

        sharing.end();
        playing.playOff();
        Stream.of("sssp", "sp", "sp").forEach(keys -> playNext(playing, keys));

        assertThat(sharing.leaderboard().trophyWinners()).containsExactly("Ann", "Bo", "Cy");
        assertThat(rows(playing.leaderboard())).containsExactly("1 Cy BEST", "2 Bo", "3 Ann");
    }

    @Test
    void inAKnockoutTheFirstNamesGetTheByesADrawGoesOnAndNobodyJoins() {
        Party party = Party.knockout(open("A", "B").setup(), List.of("Ann", "Bo", "Cy", "Di", "Ed"), Records.in(home));
        Sitting first = party.seatNext();
        playAndKeep(first, "ssppsp");

        assertThat(first.name() + first.opponent() + first.score().rounds()).isEqualTo("DiEd3");
        assertThat(party.bracket().orElseThrow().rounds().get(0))
                .filteredOn(meeting ->
                        meeting.winner().isPresent() && meeting.loser().isEmpty())
                .map(bye -> bye.winner().orElseThrow())
                .containsExactlyInAnyOrder("Ann", "Bo", "Cy");
        assertThatThrownBy(() -> party.goAndCome(List.of(), List.of("Fay")))
                .hasMessageContaining("bracket was drawn at the start");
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
