package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.game.Standing;
import sps.core.host.FailingDisk.Fault;
import sps.core.rules.InvalidInputException;

class KeptPartyTest {
    private static final Setup TWO_WINS = Setup.of("classic").with(Setup.Part.LENGTH, "wins:2");

    @TempDir
    Path home;

    private Party open(String... names) {
        return Party.open(TWO_WINS, List.of(names), Records.in(home));
    }

    private Party resume() throws IOException {
        return Party.resume(Records.in(home).roster().unfinishedParty("").orElseThrow(), Records.in(home));
    }

    /** Zelda comes after the first match, which is left once on the way. The first side always wins. */
    private static void playOut(Party party, List<Set<String>> reported, int matches) {
        while (party.competition().results().size() < matches) {
            if (party.competition().results().size() == 1 && !party.guests().contains("Zelda")) {
                party.goAndCome(List.of(), List.of("Zelda"));
            }
            Sitting match = party.seatNext();
            playAndKeep(
                    match,
                    party.competition().results().size() == 0 && match.score().rounds() == 0 ? "ps" : "psps");
            match.result()
                    .ifPresent(result ->
                            reported.add(Set.of(match.name(), match.opponent().label())));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"KILL", "TEAR"})
    void aKillAtAnyWriteLosesNoFinishedMatchAndRepeatsNone(Fault fault) throws Throwable {
        Path folders = home;
        for (int step = 0; ; step++) {
            home = Files.createTempDirectory(folders, "home");
            List<Set<String>> reported = new ArrayList<>();
            if (!FailingDisk.stops(fault, step, () -> playOut(open("Ann", "Bo", "Cy"), reported, 2))) {
                assertThat(step).isGreaterThan(9);
                return;
            }
            boolean wasStored = Records.in(home).roster().unfinishedParty("").isPresent();
            assertThat(wasStored || reported.isEmpty()).as("step %d", step).isTrue();
            Party party = wasStored ? resume() : open("Ann", "Bo", "Cy");
            playOut(party, reported, 6);

            assertThat(reported).as("step %d", step).doesNotHaveDuplicates();
            assertThat(party.leaderboard().rows())
                    .map(row -> row.name() + row.won())
                    .containsExactly("Ann3", "Bo2", "Cy1", "Zelda0");
            assertThat(Records.in(home).roster().players())
                    .hasSize(4)
                    .allMatch(player -> player.matches() == 3 && player.unfinished() == 0);
            Records.in(home).forget("Zelda");
            Evenings.assertNoFileHolds(home, "Zelda");
        }
    }

    @Test
    void aHalfPlayedMatchGoesOnFromItsScoreAndOnlyWithItsParty() throws IOException {
        playAndKeep(open("Ann", "Bo", "Cy").seatNext(), "sp");

        assertThat(Records.in(home).roster().unfinished()).isEmpty();
        assertThat(resume().seatNext().score().opponentPoints()).isEqualTo(1);
    }

    @Test
    void renamingAndForgettingReachSomebodyWhoHasNotPlayedYet() throws IOException {
        playAndKeep(open("Ann", "Bo", "Cyy", "Zelda").seatNext(), "psps");

        Records.in(home).rename("Cyy", "Cy");
        Records.in(home).forget("Zelda");

        assertThat(resume().guests()).containsExactly("Ann", "Bo", "Cy", "Player 4");
        Evenings.assertNoFileHolds(home, "Zelda");
    }

    @Test
    void whatIsDismissedIsOfferedNoMoreAndStaysInTheRecord() throws IOException {
        Records records = Records.in(home);
        Evenings.keep(records, Evenings.ONE_WIN, "Ann", "s");
        playAndKeep(open("Ann", "Bo", "Cy").seatNext(), "psps");

        records.dismiss(records.roster().unfinishedParty("ann").orElseThrow());
        assertThat(records.roster().latest("Ann")).containsInstanceOf(Unfinished.class);
        records.dismiss(records.roster().latest("").orElseThrow());

        assertThat(records.roster().latest("")).isEmpty();
        assertThat(records.roster().player("Ann"))
                .extracting(PlayerRecord::matches, PlayerRecord::unfinished)
                .map(String::valueOf)
                .containsExactly("1", "1");
    }

    @Test
    void aPartyWhoseLinesHaveGoneSinceItWasFoundIsRefused() throws IOException {
        open("Ann", "Bo");
        Records records = Records.in(home);
        UnfinishedParty found = records.roster().unfinishedParty("").orElseThrow();

        Files.delete(home.resolve("ledger.txt"));

        assertThatThrownBy(() -> Party.resume(found, records))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageEndingWith("The party's lines have gone, or are damaged.");
    }

    @Test
    void aPartyThatWentOnElsewhereIsNotWrittenOver() throws IOException {
        Party here = open("Ann", "Bo", "Cy");
        resume().goAndCome(List.of("Cy"), List.of());

        here.goAndCome(List.of(), List.of("Di"));

        assertThat(here.keep()).singleElement().asString().contains("gone on elsewhere");
        assertThat(resume().names()).containsExactly("Ann", "Bo");
    }

    private Party knockout(String... names) {
        return Party.knockout(TWO_WINS, List.of(names), Records.in(home));
    }

    private String record(String name) throws IOException {
        PlayerRecord player = Records.in(home).roster().player(name);
        return player.won() + "-" + player.lost() + " in " + player.rounds();
    }

    @Test
    void ofTwoResultsForOneMatchTheFirstStandsAndTheSecondIsTold() throws IOException {
        Party here = knockout("Ann", "Bo", "Cy", "Di");
        Party there = resume();
        Sitting second = there.seatNext();
        playAndKeep(here.seatNext(), "psps");

        assertThat(playAndKeep(second, "spsp"))
                .singleElement()
                .asString()
                .contains("gone on elsewhere", "Ann and Bo is not kept");

        assertThat(there.competition()).isEqualTo(here.competition()).isEqualTo(resume().competition());
        assertThat(record("Ann")).isEqualTo("1-0 in 2");
    }

    @Test
    void aWinnerWhoWasNamedElsewhereAndTakenBackCostsNoMatch() throws IOException {
        Sitting running = knockout("Ann", "Bo", "Cy", "Di").seatNext();
        Party there = resume();
        there.wonByFirst(there.nextMatchOf("Ann"));
        there.undo();

        assertThat(playAndKeep(running, "spsp")).isEmpty();
        assertThat(resume().lastResult().orElseThrow().winner()).contains("Bo");
    }

    @Test
    void aResultThatWasTakenBackElsewhereIsNotSaidToBeTakenBackHere() throws IOException {
        Party here = knockout("Ann", "Bo", "Cy", "Di");
        assertThat(here.wonByFirst(here.nextMatchOf("Ann"))).isTrue();
        assertThat(resume().undo()).isTrue();

        assertThat(here.undo()).isFalse();
        Party there = resume();
        there.wonByFirst(there.nextMatchOf("Ann"));
        assertThat(here.wonByFirst(here.nextMatchOf("Ann"))).isFalse();
    }

    @Test
    void aMatchThatIsPlayedAgainHasANewNumber() {
        Party party = knockout("Ann", "Bo");
        playAndKeep(party.seatNext(), "psps");
        party.undo();

        assertThat(party.seatNext().number()).isEqualTo(2);
    }

    @Test
    void twoProgramsPlayTwoMatchesOfOnePartyAtOnce() throws IOException {
        Party here = knockout("Ann", "Bo", "Cy", "Di");
        Party there = resume();
        Sitting second = there.seat(there.toCome().get(1));

        assertThat(playAndKeep(here.seatNext(), "psps")).isEmpty();
        assertThat(playAndKeep(second, "spsp")).isEmpty();

        assertThat(there.toCome()).hasToString("[Ann against Di]");
        assertThatThrownBy(here::seatNext)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("no longer to come");
        assertThat(here.toCome()).isEqualTo(there.toCome());
    }

    @Test
    void aResultThatDidNotFitOnTheDiskIsStoredLaterAndCountsOnce() throws Throwable {
        Party party = open("Ann", "Bo", "Cy");
        FailingDisk.stops(
                Fault.FULL,
                0,
                () -> assertThat(playAndKeep(party.seatNext(), "psps"))
                        .singleElement()
                        .asString()
                        .contains("No space left"));
        assertThat(party.canBeResumed()).isFalse();
        assertThat(record("Ann")).isEqualTo("0-0 in 0");

        assertThat(party.keep()).isEmpty();

        assertThat(resume().competition().results()).hasSize(1);
        assertThat(record("Ann")).isEqualTo("1-0 in 2");
    }

    @ParameterizedTest
    @CsvSource({"true, Ann Bo Cy Di", "true, Ann Bo", "false, Ann Bo Cy", "false, Ann Bo"})
    void somebodyWhoComesStraightBackIsAtTheirScore(boolean isKnockout, String names) throws IOException {
        playAndKeep((isKnockout ? knockout(names.split(" ")) : open(names.split(" "))).seatNext(), "ps");
        resume().goAndCome(List.of("Ann"), List.of());

        Records.in(home).roster().lastParty("").orElseThrow().goAndCome(List.of(), List.of("ann"));

        Sitting again = resume().seatNext();
        assertThat(again.name() + " " + again.score()).isEqualTo("Ann 1-0 (won 1, drew 0, lost 0)");
    }

    @Test
    void twoPeopleOfOnePartyCannotBeMergedUntilItIsOver() throws IOException {
        Party party = open("Ann", "Bo", "Cy");
        assertThatThrownBy(() -> Records.in(home).rename("Cy", "Ann")).hasMessageContaining("not over");

        party.wonByFirst(party.nextMatchOf("Cy"));
        party.end();
        Records.in(home).rename("Cy", "Ann");

        assertThat(Records.in(home).roster().parties().get(0).guests()).containsExactly("Ann", "Bo", "Ann (2)");
        assertThatThrownBy(Records.in(home).roster().parties().get(0)::undo).hasMessageContaining("stays over");
    }

    @Test
    void aMistypedNameLeavesNoRow() {
        Party party = open("Ann", "Bp", "Cy");
        party.goAndCome(List.of("Bp"), List.of("Bo"));

        assertThat(party.leaderboard().rows()).map(Standing::name).containsExactly("Ann", "Cy", "Bo");
    }

    @Test
    void resultsGoBackOneAtATimeFromThePartyAndBothRecordsAlsoAfterTheFinal() throws IOException {
        Party party = knockout("Ann", "Bo", "Cy", "Di");
        Competition drawn = party.competition();
        playAndKeep(party.seatNext(), "psps");
        party.wonByFirst(party.nextMatchOf("di"));
        playAndKeep(party.seatNext(), "spsp");
        assertThat(party.competition().winners()).containsExactly("Di");
        assertThat(List.of(record("Ann"), record("Di"), record("Cy")))
                .containsExactly("1-1 in 4", "1-0 in 2", "0-0 in 0");

        Records.in(home).roster().lastParty("").orElseThrow().undo();
        assertThat(List.of(record("Ann"), record("Di"))).containsExactly("1-0 in 2", "0-0 in 0");
        resume().undo();
        resume().undo();

        assertThat(resume().competition()).isEqualTo(drawn);
        assertThat(resume().seatNext().score().rounds()).isZero();
        assertThat(record("Bo")).isEqualTo("0-0 in 0");
        assertThatThrownBy(resume()::undo).hasMessage("There is no result to take back.");
    }

    @Test
    void anUndoTakesBackNoResultThatItsProgramHasNotSeen() throws IOException {
        Party here = knockout("Ann", "Bo", "Cy", "Di");
        here.wonByFirst(here.nextMatchOf("Ann"));
        Party there = resume();
        there.wonByFirst(there.nextMatchOf("Cy"));

        here.undo();

        assertThat(here.keep()).singleElement().asString().contains("that change was not made");
        assertThat(here.competition().results()).hasSize(2);
    }

    @Test
    void anUndoOfAResultThatWasOvertakenTakesBackNoOther() throws IOException {
        Party here = knockout("Ann", "Bo", "Cy", "Di");
        Evenings.play(here.seatNext(), "psps");
        playAndKeep(resume().seatNext(), "spsp");

        here.undo();

        assertThat(resume().competition().results()).map(Fixture::winner).containsExactly(Optional.of("Bo"));
        assertThat(record("Bo")).isEqualTo("1-0 in 2");
        assertThat(here.keep()).hasSize(2).allMatch(trouble -> trouble.contains("gone on elsewhere"));
    }

    @Test
    void aMatchThatGoesOnFromRoundsThatWereOvertakenIsNotKeptEither() throws Throwable {
        Party here = knockout("Ann", "Bo");
        Sitting[] match = {here.seatNext()};
        FailingDisk.stops(Fault.FULL, 0, () -> playAndKeep(match[0], "ps"));
        Party there = resume();
        FailingDisk.stops(Fault.FULL, 0, () -> match[0] = here.seatNext());
        playAndKeep(there.seatNext(), "sp");

        assertThat(playAndKeep(match[0], "ps")).isNotEmpty().allMatch(trouble -> trouble.contains("is not kept"));

        assertThat(resume().seatNext().score()).hasToString("0-1 (won 0, drew 0, lost 1)");
        assertThat(record("Ann")).isEqualTo("0-0 in 1");
    }

    @Test
    void aNewcomerUnderTheNameThatAGuestWasGivenElsewhereSendsNobodyHome() throws IOException {
        Party party = open("Ann", "Bo", "Cy");
        Records.in(home).rename("Cy", "Di");

        assertThatThrownBy(() -> party.goAndCome(List.of(), List.of("Di"))).hasMessageContaining("two are called Di");

        assertThat(resume().names()).containsExactly("Ann", "Bo", "Di");
    }

    @Test
    void aHalfPlayedMatchIsBackAtItsScoreIfTheWinnerWhoWasNamedIsTakenBack() throws IOException {
        Party party = knockout("Ann", "Bo");
        playAndKeep(party.seatNext(), "ps");
        party.wonByFirst(party.nextMatchOf("Bo"));
        party.undo();

        assertThat(resume().seatNext().score().points()).isOne();
    }

    @Test
    void somebodyWithoutAReadyMatchIsToldWhy() {
        Party party = knockout("Ann", "Bo", "Cy", "Di");
        party.wonByFirst(party.nextMatchOf("Ann"));

        assertThatThrownBy(() -> party.nextMatchOf("Ann")).hasMessage("Ann is waiting for an opponent.");
        assertThatThrownBy(() -> party.nextMatchOf("Bo")).hasMessage("Bo has no match left to play.");
        assertThatThrownBy(() -> party.nextMatchOf("Cyy")).hasMessageContaining("Did you mean Cy?");
    }

    @Test
    void aTrialChangesNothing() throws IOException {
        Party party = open("Ann", "Bo", "Cy");
        Party trial = party.trial();
        trial.goAndCome(List.of("Cy"), List.of());
        trial.wonByFirst(trial.nextMatchOf("Bo"));

        assertThat(trial.competition().winners()).containsExactly("Bo");
        assertThat(resume().competition()).isEqualTo(party.competition());
        assertThat(party.toCome()).hasSize(3);
    }

    @Test
    void aPartyThatHasLostALineIsReportedAndNotPlayedWrongly() throws IOException {
        Party party = open("Ann", "Bo", "Cy");
        party.wonByFirst(party.nextMatchOf("Ann"));
        party.undo();
        party.wonByFirst(party.nextMatchOf("Bo"));
        Files.writeString(
                home.resolve("ledger.txt"),
                Files.readString(home.resolve("ledger.txt")).replace("undone", "undo"));

        Roster roster = Records.in(home).roster();

        assertThat(roster.parties()).isEmpty();
        assertThat(roster.warnings()).hasSize(2).last().asString().contains("cannot be opened");
    }
}
