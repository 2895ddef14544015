package sps.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path home;

    private Result run(String commandLine) {
        return Sps.in(home).run(commandLine.strip().split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "play", "gui", "scores", "rules", "opponents", "tournament", "completion"})
    void everyHelpHasAnExampleAndFitsTheScreen(String command) {
        Result result = run(command + " --help");
        assertThat(result.status()).isZero();
        assertThat(result.out()).startsWith("Usage: sps " + command).containsSubsequence("Examples:", "sps " + command);
        assertThat(result.lines()).allMatch(line -> line.length() <= 80);
        assertThat(run("--help").out()).contains("\n  " + command);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --sed 1                   | Did you mean --seed?
            play --colour=never       | Did you mean --color?
            scores --fromat csv       | Did you mean --format?
            score                     | Did you mean scores?
            --game quik               | Did you mean quick?
            --until win:2             | Did you mean wins:2?
            --opponent champoin       | Did you mean champion?
            --rules rps7              | Did you mean rps-7?
            --color alway             | Did you mean always?
            scores --format jsno      | Did you mean json?
            --seed                    | Missing required parameter
            --seed 1.5                | A seed is a whole number
            --game menu --seed 4294967296 | -2147483648 to 4294967295
            --name a\033b             | control character
            --seed 1 scores           | 'scores' is not expected here
            --game quick --game menu  | only once
            """)
    void aWrongArgumentGetsOneLineAndStatusTwo(String commandLine, String message) {
        Result result = run(commandLine);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .startsWith("sps: ")
                .contains(message)
                .hasLineCount(1)
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-h", "-Vh", "--plain --help"})
    void theHelpIsWholeHoweverItIsAskedFor(String commandLine) {
        assertThat(run(commandLine)).isEqualTo(run("--help"));
        assertThat(run(commandLine).out()).contains("Commands:");
    }

    @Test
    void playIsTheDefaultCommand() {
        assertThat(run("play --game quick")).isEqualTo(run("--game QUICK"));
    }

    @Test
    void opponentsAreListed() {
        assertThat(run("opponents").out())
                .containsSubsequence("uniform", "frequency", "markov", "champion", "script:", "exec:");
    }

    @Test
    void completionKnowsCommandsOptionsAndValues() {
        assertThat(run("completion").out())
                .contains(
                        "complete -F",
                        "tournament",
                        "--no-save",
                        "champion",
                        "lizard-spock",
                        "--theme",
                        "\"dark\"",
                        "\"always\"");
    }

    @Test
    void theTerminalsJarPointsToTheWindows() {
        assertThat(run("gui").status()).isOne();
        assertThat(run("gui").err()).contains("sps-swing.jar");
    }
}
