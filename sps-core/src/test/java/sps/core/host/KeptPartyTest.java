package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.host.FailingDisk.Fault;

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

    private void assertNoFileHolds(String name) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                        .as("%s", file)
                        .doesNotContain(name);
            }
        }
    }

    /** Zelda comes after the first match, which is left once on the way. The first side always wins. */
    private static void playOut(Party party, List<Set<String>> reported, int matches) {
        while (party.played() < matches) {
            if (party.played() == 1 && !party.guests().contains("Zelda")) {
                party.goAndCome(List.of(), List.of("Zelda"));
            }
            Sitting match = party.seatNext();
            playAndKeep(match, party.played() == 0 && match.score().rounds() == 0 ? "ps" : "psps");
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
                assertThat(step).isGreaterThan(15);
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
            assertNoFileHolds("Zelda");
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
        assertNoFileHolds("Zelda");
        assertNoFileHolds("Cyy");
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
    void aPartyThatWentOnElsewhereIsNotWrittenOver() throws IOException {
        Party here = open("Ann", "Bo", "Cy");
        resume().goAndCome(List.of("Cy"), List.of());

        here.goAndCome(List.of(), List.of("Di"));

        assertThat(here.keep()).singleElement().asString().contains("gone on elsewhere");
        assertThat(resume().names()).containsExactly("Ann", "Bo");
    }
}
