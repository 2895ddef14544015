package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.keep;
import static sps.core.host.Evenings.playAndKeep;

import com.google.common.testing.EqualsTester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.play.Duel;
import sps.core.review.Review;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** What a host and its sittings tell a front end. */
class SeatingTest {
    @TempDir
    Path home;

    private Records records;

    @BeforeEach
    void useAnEmptyFolder() {
        records = Records.in(home);
    }

    private Host seated(Setup setup, String name) {
        Host host = Host.open(setup, records);
        host.seat(name);
        return host;
    }

    @Test
    void aGameThatAsksForNoNameStoresOnlyWhoeverGaveOne() throws IOException {
        assertThat(Host.open(ONE_WIN, records).seat().isSaved()).isFalse();

        Host host = Host.open(ONE_WIN.with(Setup.Part.NAME, "Anm"), records);
        assertThat(host.seat().isSaved()).isTrue();
        playAndKeep(host, "p");
        Records.in(home).rename("Anm", "Ann");

        assertThat(host.seat().name()).isEqualTo("Ann");
    }

    @Test
    void nobodyChallengesThemselves() {
        assertThatThrownBy(() -> Host.open(duelWith("Bo"), records).nameFor("bo"))
                .hasMessage("Two people need two names, and both are called bo.");
        assertThat(duelWith("Bo").with(Setup.Part.NAME, "BO").problems())
                .containsEntry(Setup.Part.VERSUS, "Two people need two names, and both are called BO.");
        assertThat(Host.open(duelWith("player 1"), records).nameFor("")).isEqualTo("Player 2");
        assertThat(Host.open(duelWith("Bo"), records).nameFor("")).isEqualTo("Player 1");
    }

    @Test
    void aNewChallengerMeetsTheSecondPersonUnderANameFromAnotherProgram() throws IOException {
        Host host = seated(duelWith("Bp"), "Ann");
        playAndKeep(host, "sp");
        Records.in(home).rename("Bp", "Bo");

        assertThat(host.seat("Cy").opponent().label()).isEqualTo("Bo");
    }

    @Test
    void aResumedMatchFollowsARenamingByAnotherProgram() throws IOException {
        keep(records, ONE_WIN, "Anm", "s");
        Host host = Host.resume(records.roster().unfinished().orElseThrow(), records);
        Records.in(home).rename("Anm", "Ann");
        host.current().quit();

        assertThat(host.seat("Anm").name()).isEqualTo("Ann");
    }

    @Test
    void onlyAMatchThatWasLeftAndKeptCanBeResumed() {
        for (String keys : List.of("s", "p", "")) {
            Host host = seated(ONE_WIN, "Ann");
            assertThat(host.current().canBeResumed()).isFalse();
            playAndKeep(host, keys);
            assertThat(host.current().canBeResumed()).isEqualTo(keys.equals("s"));
        }
    }

    @Test
    void anUnfinishedDuelIsFoundByEitherOfItsPeopleAlone() throws IOException {
        keep(records, duelWith("Bo"), "Ann", "ss");

        assertThat(records.roster().unfinished("bo").orElseThrow())
                .hasToString("Ann against Bo at 0-0 (won 0, drew 1, lost 0)");
        assertThat(records.roster().unfinished("Cy")).isEmpty();
    }

    @Test
    void anUnseededScriptGoesOnFromWhereItWasLeft() throws IOException {
        Host host = seated(ONE_WIN.with(Setup.Part.OPPONENT, "script:stone,paper,scissors"), "Ann");
        playAndKeep(host, "p");
        host.seat("Bo");
        playAndKeep(host, "p");

        Host resumed = Host.resume(records.roster().unfinished().orElseThrow(), records);

        assertThat(Evenings.play(resumed, "s").result()).contains(Outcome.WIN);
    }

    @Test
    void aDuelSaysWhoIsWaiting() {
        Sitting sitting = Evenings.play(seated(duelWith("Bo"), "Ann"), "s");

        assertThat(sitting.hasChosen(Duel.Side.FIRST)).isTrue();
        assertThat(sitting.hasChosen(Duel.Side.SECOND)).isFalse();
        assertThat(seated(ONE_WIN, "Ann").current().hasChosen(Duel.Side.FIRST)).isFalse();
    }

    @Test
    void theOtherSideHasANameForEachPlaceInASentence() {
        OpponentName computer = OpponentName.computer();

        assertThat(List.of(computer.label(), computer.inSentence(), computer.startingSentence()))
                .containsExactly("Computer", "the computer", "The computer");
        new EqualsTester()
                .addEqualityGroup(computer, ONE_WIN.opponentName())
                .addEqualityGroup(duelWith("Computer").opponentName())
                .addEqualityGroup(duelWith("the computer").opponentName())
                .addEqualityGroup(duelWith("Bo").opponentName(), duelWith(" Bo").opponentName())
                .testEquals();
    }

    @Test
    void aRecordCountsEachResultAgainstEachOpponent() throws IOException {
        Setup oneRound = ONE_WIN.with(Setup.Part.LENGTH, "rounds:1");
        for (String key : List.of("p", "p", "p", "s", "s", "x")) {
            keep(records, oneRound, "Ann", key);
        }
        keep(records, duelWith("Bo"), "Ann", "ps");

        PlayerRecord ann = records.roster().player("Ann");

        assertThat(List.of(ann.matches(), ann.won(), ann.drawn(), ann.lost())).containsExactly(7L, 4L, 2L, 1L);
        assertThat(ann.opponents())
                .map(met -> List.of(met.opponent(), met.isPerson(), met.won(), met.drawn(), met.lost()))
                .containsExactly(List.of("script:stone", false, 3L, 2L, 1L), List.of("Bo", true, 1L, 0L, 0L));
        assertThat(records.roster()).hasToString("Roster[Ann (won 4, drew 2, lost 1), Bo (won 0, drew 0, lost 1)]");
    }

    @Test
    void theComputerHasChosenBeforeThePlayerIsAskedAnything() {
        Host host = Host.open(Evenings.ONE_WIN.with(Setup.Part.OPPONENT, "script:stone,paper"), Records.in(home));
        Rules rules = host.setup().game().rules();

        host.seat("Ann").quit();

        assertThat(host.seat("Bo").play(rules.shape("stone")).opponent()).isEqualTo(rules.shape("paper"));
    }

    private boolean allMatchesTellMore(String keys) {
        Host host = seated(ONE_WIN.with(Setup.Part.LENGTH, "quit"), "Ann");
        playAndKeep(host, keys);
        return host.current()
                .record()
                .orElseThrow()
                .tellsMoreThan(Review.of(List.of(host.current().transcript().orElseThrow())));
    }

    @Test
    void allMatchesStandInOnlyForOneThatIsTooShortAndIsNotTheOnlyOne() {
        assertThat(allMatchesTellMore("sp")).isFalse();
        assertThat(allMatchesTellMore("xps")).isTrue();
        assertThat(allMatchesTellMore("s".repeat(30))).isFalse();
    }
}
