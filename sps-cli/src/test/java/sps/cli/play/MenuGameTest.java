package sps.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

class MenuGameTest {
    private static final String MENU = """
            R -- Choose Rock
            P -- Choose Paper
            S -- Choose Scissors
            G -- Display current Game statistics
            H -- Display this Help menu
            Q -- Quit
            """;
    private static final String THIRTY_ROCKS = "r\n".repeat(30);

    @TempDir
    Path home;

    private Result play(String... lines) {
        return Sps.in(home).typing(lines).run("--game", "menu");
    }

    private static String computersShapes(Result result) {
        return result.linesWith("The computer chose ").stream()
                .map(line -> line.replaceAll(".*computer chose (.).*", "$1"))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "'\uFEFF42', PPSPRRRPSSPSPPPSRPPPPPSPPSPRSS",
        "2147483648, RPSSRRSPSSSSRSPSPPSSSRSRRPSSSR",
        "-1, PRRPSPRPSSRPPRRPRPSPPRSPRPRPRR"
    })
    void aTypedSeedAndTheOptionBothGiveGlibcsShapes(String seed, String shapes) {
        assertThat(computersShapes(play(seed, THIRTY_ROCKS))).isEqualTo(shapes);
        assertThat(computersShapes(Sps.in(home).typing(THIRTY_ROCKS).run("--game", "menu", "--seed", seed)))
                .isEqualTo(shapes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4294967296", "1.5", "abc"})
    void anyOtherSeedIsExplainedAndAskedAgain(String seed) {
        Result result = play(seed, "42", "r", "r", "r");
        assertThat(result.out()).contains("whole number from -2147483648 to 4294967295");
        assertThat(computersShapes(result)).isEqualTo("PPS");
    }

    @Test
    void aBlankSeedIsPickedAndCanBeTypedNextTime() {
        Result first = play("", THIRTY_ROCKS);
        String seed = first.linesWith("The seed is ").get(0).replaceAll("\\D", "");
        assertThat(computersShapes(play(seed, THIRTY_ROCKS))).hasSize(30).isEqualTo(computersShapes(first));
    }

    @Test
    void aTypoHelpAndStatisticsCostNoChoice() {
        Result roundabout = play("1", "Z", "G", "H", "R", "help", "R", "R", "Q");
        assertThat(computersShapes(roundabout))
                .isEqualTo(computersShapes(play("1", "R", "R", "R", "Q")))
                .isEqualTo("RRP");
        assertThat(roundabout.out())
                .containsSubsequence(MENU, "Error: 'Z'", MENU, "Wins: 0, Losses: 0, Ties: 0", MENU)
                .endsWith("Wins: 0, Losses: 1, Ties: 2\n");
    }

    @Test
    void anotherOpponentNeedsNoSeedAndSIsScissors() {
        Result result =
                Sps.in(home).typing("S").run("--game", "menu", "--opponent", "script:paper", "--until", "wins:1");
        assertThat(result.out()).doesNotContain("Seed");
        assertThat(result.lines())
                .containsSubsequence(List.of(
                        "You chose Scissors. The computer chose Paper.",
                        "Scissors cut Paper. You win the round!",
                        "Wins: 1, Losses: 0, Ties: 0",
                        "You win the match!"));
    }

    @Test
    void inputThatEndsAtTheSeedStillGivesScores() {
        Result result = Sps.in(home).run("--game", "menu");
        assertThat(result.status()).isZero();
        assertThat(result.out()).endsWith("\nWins: 0, Losses: 0, Ties: 0\n");
    }

    @Test
    void theMenuFollowsTheTable() {
        assertThat(Sps.in(home)
                        .run("--game", "menu", "--rules", "well", "--seed", "1")
                        .out())
                .contains("S -- Choose Scissors\nW -- Choose Well\nG -- ");
    }
}
