package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.keep;
import static sps.core.host.Evenings.playAndKeep;
import static sps.core.host.Setup.Part.LENGTH;
import static sps.core.host.Setup.Part.OPPONENT;
import static sps.core.host.Setup.Part.SEED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sps.core.game.Opponent;
import sps.core.play.Round;
import sps.core.records.Entry;
import sps.core.records.NamedRules;

class ResumeTest {
    @TempDir
    Path home;

    private Records records;

    @BeforeEach
    void useAnEmptyFolder() {
        records = Records.in(home.resolve("records"));
    }

    private Host resume() throws IOException {
        return Host.resume(records.roster().unfinished().orElseThrow(), records);
    }

    private List<String> famous() throws IOException {
        return records.hallOfFame().read().boards().stream()
                .flatMap(board -> board.entries().stream())
                .map(Entry::name)
                .toList();
    }

    static Stream<Arguments> everyGameAndOpponent() {
        return Stream.concat(
                        Opponent.builtIn().stream().map(Opponent::spec),
                        Stream.of("script:rock,paper,paper,scissors,rock,rock,paper"))
                .flatMap(spec -> Stream.of("classic", "quick", "menu").map(game -> Arguments.of(game, spec)));
    }

    /** The first finishes, the second leaves without a round, the third leaves later, and the fourth is seated. */
    private static Host fourthOfAnEvening(Setup setup, Records records) {
        Host host = Host.open(setup, records);
        for (String keys : List.of("ps".repeat(10), "", "pps")) {
            host.seat("");
            playAndKeep(host, keys);
        }
        host.seat("Ann");
        return host;
    }

    @ParameterizedTest
    @MethodSource("everyGameAndOpponent")
    void aLaterPlayersMatchResumedTwiceIsTheOnePlayedStraightThrough(String game, String opponent) throws IOException {
        Setup setup = Setup.of(game).with(OPPONENT, opponent).with(SEED, "42").with(LENGTH, "rounds:20");
        List<Round> straight =
                Evenings.rounds(Evenings.play(fourthOfAnEvening(setup, Records.in(home)), "pssp".repeat(5)));

        playAndKeep(fourthOfAnEvening(setup, records), "pssp");
        playAndKeep(resume(), "pssp");
        Sitting last = Evenings.play(resume(), "pssp".repeat(3));

        assertThat(Evenings.rounds(last)).hasSize(20).isEqualTo(straight);
    }

    @Test
    void aPickedSeedIsKeptToo() throws IOException {
        Host host = Host.open(Setup.of("menu").with(LENGTH, "rounds:9"), records);
        host.seat("Ann");
        playAndKeep(host, "r");

        assertThat(resume().seed()).isPresent().isEqualTo(host.seed());
    }

    @Test
    void aMatchResumesAfterItsRuleFileHasGoneAndEntersThatFilesBoard() throws IOException {
        Path file = Files.writeString(home.resolve("hunt.txt"), "Fox beats Mayor\nMayor beats Wolf\nWolf eats Fox");
        Setup setup = ONE_WIN.with(OPPONENT, "script:mayor")
                .withTable(NamedRules.open(file.toString()))
                .withProof(true);
        keep(records, setup, "Ann", "f");
        keep(records, setup, "Bo", "mm");
        Files.delete(file);

        Host host = resume();
        assertThat(host.setup()).isEqualTo(setup.with(Setup.Part.NAME, "Bo"));
        playAndKeep(host, "f");

        assertThat(records.hallOfFame().read().boards()).hasSize(1);
        assertThat(famous()).containsExactly("Ann", "Bo");
        assertThat(records.roster().player("bo").rounds()).isEqualTo(3);
    }

    @Test
    void aTerminalThatWasLeftOpenDoesNotPutAMatchBack() throws IOException {
        keep(records, ONE_WIN.with(Setup.Part.LENGTH, "points:10"), "Ann", "p");
        Unfinished offered = records.roster().unfinished().orElseThrow();
        Host leftOpen = resume();
        Host alsoOpen = resume();
        assertThat(playAndKeep(resume(), "")).isEmpty();
        assertThat(playAndKeep(alsoOpen, "xxxx")).isEmpty();

        assertThat(playAndKeep(leftOpen, "")).singleElement().asString().contains("stands at 2-8");
        assertThat(resume().current().score()).hasToString("2-8 (won 1, drew 0, lost 4)");
        assertThat(Host.resume(offered, Records.in(records.folder()))
                        .current()
                        .score()
                        .rounds())
                .isEqualTo(5);
    }

    @Test
    void aMatchResumedInTwoPlacesIsFinishedOnce() throws IOException {
        keep(records, ONE_WIN, "Ann", "s");
        Host here = resume();
        Host there = resume();
        Host elsewhere = resume();

        assertThat(playAndKeep(here, "p")).isEmpty();
        assertThat(playAndKeep(there, "x")).singleElement().asString().contains("finished elsewhere meanwhile, at 1-0");
        assertThat(playAndKeep(elsewhere, "s")).hasSize(1);

        assertThat(famous()).containsExactly("Ann");
        assertThat(records.roster().player("Ann").won()).isOne();
        assertThat(records.roster().unfinished()).isEmpty();
    }

    @Test
    void aMatchInPlayFollowsARenamingAndDoesNotBringBackTheForgotten() throws IOException {
        keep(records, ONE_WIN, "Anm", "s");
        Host renamed = resume();
        keep(records, ONE_WIN, "Bo", "s");
        Host forgotten = resume();
        records.rename("Anm", "Ann");
        records.forget("Bo");

        playAndKeep(renamed, "p");
        playAndKeep(forgotten, "p");

        assertThat(records.roster().players()).extracting(PlayerRecord::name).containsExactly("Ann");
        assertThat(famous()).containsExactly("Ann");
    }

    @Test
    void eitherPersonResumesADuel() throws IOException {
        keep(records, Evenings.duelWith("Bo"), "Ann", "ssp");

        Host host = Host.resume(records.roster().unfinished("BO").orElseThrow(), records);
        playAndKeep(host, "xs");

        assertThat(host.current().score()).hasToString("0-1 (won 0, drew 1, lost 1)");
        assertThat(records.roster().players()).hasToString("[Ann (won 0, drew 0, lost 1), Bo (won 1, drew 0, lost 0)]");
        assertThat(famous()).isEmpty();
    }

    @Test
    void aMatchOfOverAHundredThousandRoundsIsPlayedButNotKept() throws IOException {
        assertThat(keep(records, ONE_WIN, "Ann", "s".repeat(100_000))).isEmpty();
        Host host = resume();
        keep(records, Evenings.duelWith("Cy"), "Bo", "ps");

        assertThat(playAndKeep(host, "p")).singleElement().asString().contains("over 100,000 rounds");

        assertThat(records.roster().player("Bo").won()).isOne();
        assertThat(famous()).containsExactly("Ann");
        assertThat(records.roster().unfinished()).isEmpty();
        // The row has gone, which is also how another program's forgetting shows.
        assertThat(host.seat("Ann").name()).isEqualTo("Ann");
    }
}
