package sps.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

public class QuickGameTest {
    public static final String TRANSCRIPT = """
            Choose: [Rock, Paper, Scissors, Quit]: p
            Computer: S, Human: P, Computer wins

            Choose: [Rock, Paper, Scissors, Quit]: p
            Computer: P, Human: P, tie

            Choose: [Rock, Paper, Scissors, Quit]: r
            Computer: S, Human: R, Human wins

            Choose: [Rock, Paper, Scissors, Quit]: q
            Computer wins: 1, Human wins: 1
            """;

    @TempDir
    Path home;

    private Result play(Sps sps, String script, String... more) {
        Stream<String> args = Stream.of("--game", "quick", "--opponent", "script:" + script);
        return sps.run(Stream.concat(args, Stream.of(more)).toArray(String[]::new));
    }

    private Sps typing(String... lines) {
        return Sps.in(home).typing(lines);
    }

    @Test
    void theTranscriptIsExact() {
        assertThat(play(typing("p", "p", "r", "q"), "scissors,paper,scissors"))
                .isEqualTo(new Result(0, TRANSCRIPT, ""));
    }

    @Test
    void firstToTwoWinsStopsAtOnceAndNamesTheWinner() {
        assertThat(play(typing("p", "s", "p", "r"), "rock", "--until", "wins:2").out())
                .endsWith("Human wins\n\nComputer wins: 1, Human wins: 2\nHuman wins the match\n");
        assertThat(play(typing("s", "s"), "rock", "--until", "wins:2").lines()).endsWith("Computer wins the match");
        assertThat(play(typing("r"), "rock", "--until", "rounds:1").lines()).endsWith("The match is a tie");
    }

    @Test
    void anAbandonedMatchHasNoWinner() {
        assertThat(play(typing("p", "q"), "rock", "--until", "wins:2").lines())
                .endsWith("Computer wins: 0, Human wins: 1");
    }

    @Test
    void pointsAreShownWhenTheyDecideTheMatch() {
        assertThat(play(typing("r", "p"), "rock", "--until", "points:3").lines())
                .endsWith("Computer points: 1, Human points: 3", "Human wins the match");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "menu"})
    void aSlipGetsASuggestionAndIsNotPlayed(String game) {
        Result result = Sps.in(home).typing("scissor", "zebra").run("--game", game, "--name", "Ann", "--seed", "1");

        assertThat(result.linesWith("Did you mean"))
                .singleElement()
                .asString()
                .contains("'scissor'", "Did you mean Scissors?");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void sIsScissors() {
        assertThat(play(typing("S"), "paper").lines()).contains("Computer: P, Human: S, Human wins");
    }

    @ParameterizedTest
    @ValueSource(strings = {" p ", "PAPER", "p\r", "\uFEFFp", "\tPaper\u00A0"})
    void spaceCaseAndMarksMakeNoDifference(String typed) {
        assertThat(play(typing(typed), "stone").lines()).contains("Computer: R, Human: P, Human wins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rp", "rocket", "sx", "1", "quitter"})
    void aLongerWordIsNeverPlayedAsItsFirstLetter(String typed) {
        Result result = play(typing(typed, "p"), "rock,paper");
        assertThat(result.out()).contains("'" + typed + "' is not a choice");
        assertThat(result.linesWith("Human: ")).containsExactly("Computer: R, Human: P, Human wins");
    }

    @Test
    void aBlankLineAsksAgainWithoutComplaint() {
        assertThat(play(typing("", "q"), "rock").lines()).hasSize(3);
    }

    @Test
    void anEscapeIsRefusedAndNeverEchoedRaw() {
        assertThat(play(typing("\033[2Jr"), "rock").out())
                .doesNotContain("\033", "Human: R")
                .contains("\\u001B[2Jr");
    }

    @Test
    void theLongestLineIsReadAndOneMoreIsRefused() {
        Result result = play(typing(" ".repeat(4095) + "p\r", " ".repeat(4096) + "s", "r"), "rock");
        assertThat(result.linesWith("Human: ")).hasSize(2).noneMatch(line -> line.contains("Human: S"));
        assertThat(result.linesWith("too long")).hasSize(1);
    }

    @Test
    void thePromptIsBlueTypingRedAndResultsGreen() {
        assertThat(play(typing("p"), "rock", "--color", "always").out())
                .startsWith("\033[34mChoose: [Rock, Paper, Scissors, Quit]: \033[0m\033[31mp\033[0m\n"
                        + "\033[32mComputer: R, Human: P, Human wins\033[0m\n");
    }

    @Test
    void colourNeedsATerminalThatWantsIt() {
        assertThat(play(typing("p").onScreen(), "rock").out()).contains("\033[34m");
        assertThat(play(typing("p").onScreen().with("NO_COLOR", "1"), "rock").out())
                .doesNotContain("\033");
        assertThat(play(typing("p").onScreen().with("TERM", "dumb"), "rock").out())
                .doesNotContain("\033");
        assertThat(play(typing("p").onScreen(), "rock", "--color", "never").out())
                .doesNotContain("\033");
        assertThat(play(typing("p").with("NO_COLOR", "1"), "rock", "--color", "ALWAYS")
                        .out())
                .contains("\033[34m");
    }

    @Test
    void thePromptFollowsTheTable() {
        assertThat(play(typing("k"), "lizard", "--rules", "lizard-spock").lines())
                .startsWith(
                        "Choose: [Rock, Scissors, Lizard, Paper, Spock (K), Quit]: k",
                        "Computer: L, Human: K, Computer wins");
    }
}
