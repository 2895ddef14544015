package sps.cli.listing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

class RulesCommandTest {
    @TempDir
    Path home;

    private String hundredAndOne() throws IOException {
        List<String> sentences = new ArrayList<>(List.of("order: winner first"));
        for (int shape = 0; shape < 101; shape++) {
            for (int step = 1; step <= 50; step++) {
                sentences.add("Thing" + shape + " outdoes Thing" + (shape + step) % 101);
            }
        }
        return Files.write(home.resolve("101.txt"), sentences).toString();
    }

    @Test
    void theBuiltInTablesAreListed() {
        assertThat(Sps.in(home).run("rules").out()).containsSubsequence("standard", "lizard-spock", "rps-7", "well");
    }

    @Test
    void aTableIsDrawnAndJudged() {
        assertThat(Sps.in(home).inAscii().run("rules", "well").out())
                .contains("is not balanced", "| Well (W)     | + | - | + |   |", "Paper covers Rock, covers Well.");
        assertThat(Sps.in(home).run("rules", "rps-7", "--plain").out())
                .contains("is balanced")
                .doesNotContain("│");
    }

    @Test
    void theBestMixNamesWhatIsNeverWorthPlaying() {
        assertThat(Sps.in(home).run("rules", "well").out())
                .contains("Best mix: Paper 33.3%, Scissors 33.3%, Well 33.3%.", "Never worth playing: Rock.");
        assertThat(Sps.in(home).run("rules", "lizard-spock").out())
                .contains("equally often, 20.0% each")
                .doesNotContain("Never worth");
    }

    @Test
    void aFileIsToldBackInPlainWordsSoThatAMisreadingShows() throws IOException {
        Path file = Files.writeString(
                home.resolve("de.txt"), "Fuchs unterliegt Vogt\nVogt unterliegt Wolf\nWolf unterliegt Fuchs");
        Result result = Sps.in(home).run("rules", file.toString());

        assertThat(result.status()).isZero();
        assertThat(result.out())
                .contains("which is a guess:", "Fuchs beats Vogt.")
                .doesNotContain("unterliegt");
        assertThat(result.err()).contains("'unterliegt'", "to reverse it, 'order: loser first'");
    }

    @Test
    void aTieIsDrawnToldAndPlayed() throws IOException {
        String file = Files.writeString(
                        home.resolve("four.txt"), "Ant > Bee > Cat > Dog > Ant\nAnt ties with Cat\nBee ties with Dog")
                .toString();
        assertThat(Sps.in(home).inAscii().run("rules", file).out())
                .contains("is balanced", "| Ant (A) |   | + | = | - |", "Ant beats Bee, and ties with Cat.");
        for (String game : List.of("classic", "quick", "menu")) {
            Result result = Sps.in(home)
                    .typing("ant")
                    .run("--game", game, "--name", "Ann", "--rules", file, "--opponent", "mix:cat=1");
            assertThat(result.out())
                    .doesNotContain("Both chose")
                    .containsAnyOf("Ant ties with Cat", "Human: A, tie", "The round is a tie");
        }
    }

    @Test
    void aWrongFileIsNamedWithItsLine() throws IOException {
        Path file = Files.writeString(home.resolve("bad.txt"), "A beats B\nB beats A\n");
        for (Result result :
                List.of(Sps.in(home).run("rules", file.toString()), Sps.in(home).run("--rules", file.toString()))) {
            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err()).startsWith("sps: " + file + ": Line 2: ").hasLineCount(1);
        }
    }

    @Test
    void aHundredAndOneShapesFitTheScreen() throws IOException {
        Result result = Sps.in(home).run("rules", hundredAndOne());
        assertThat(result.out()).contains("has 101 shapes", "Thing100 beats Thing0");
        assertThat(result.lines()).allMatch(line -> line.length() <= 80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "menu"})
    void aHundredAndOneShapesPlay(String game) throws IOException {
        Path log = home.resolve("log.csv");
        Result result = Sps.in(home)
                .typing("thing100")
                .run(
                        "--game",
                        game,
                        "--name",
                        "Ann",
                        "--rules",
                        hundredAndOne(),
                        "--opponent",
                        "script:thing49",
                        "--log",
                        log.toString());
        assertThat(result.out()).contains("Thing77");
        assertThat(log).content().contains("1,Ann,1,thing100,thing49,win,");
    }

    @Test
    void aSavedTableIsListedAndPlayedAndItsMatchOutlivesIt() throws IOException {
        Path saved = Files.createDirectory(home.resolve("rules")).resolve("My Pond.txt");
        Files.writeString(saved, "order: winner first\nOwl gulps Moth\nMoth tickles Frog\nFrog scares Owl\n");

        assertThat(Sps.in(home).run("rules").out()).containsSubsequence("well", "My Pond");
        Result played =
                Sps.in(home).typing("o", "q").run("--name", "Ann", "--rules", "my pond", "--opponent", "script:moth");
        assertThat(played.out()).contains("Owl gulps Moth");
        assertThat(played.err()).isEmpty();

        Files.delete(saved);
        assertThat(Sps.in(home).typing("o", "q").run("resume").out()).contains("Owl gulps Moth");
    }
}
