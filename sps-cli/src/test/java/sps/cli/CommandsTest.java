package sps.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;
import sps.cli.play.PlayCommand;
import sps.core.rules.Rules;
import sps.options.WindowOptions;

class CommandsTest {
    @TempDir
    Path home;

    private Result run(String commandLine) {
        return Sps.in(home).run(commandLine.strip().split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "play",
                "gui",
                "resume",
                "players",
                "scores",
                "rules",
                "opponents",
                "tournament",
                "completion",
                "help"
            })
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
            --seed 1 scores           | There is no option '--seed'
            help scroes               | Did you mean scores?
            --log out/                | 'out/' names a folder
            tournament uniform markov --report out/ | 'out/' names a folder
            tournament uniform markov --log=out/    | 'out/' names a folder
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
    @ValueSource(strings = {"-h", "-Vh", "--plain --help", "help", "-h scores", "--plain help"})
    void theHelpIsWholeHoweverItIsAskedFor(String commandLine) {
        assertThat(run(commandLine)).isEqualTo(run("--help"));
        assertThat(run(commandLine).out()).contains("Commands:");
    }

    @Test
    void helpTakesACommand() {
        assertThat(run("help tournament")).isEqualTo(run("tournament --help"));
    }

    @Test
    void aNarrowScreenGetsTheSameHelpEitherWay() {
        Result help = Sps.in(home).onScreen(40).run("help", "players");

        assertThat(help).isEqualTo(Sps.in(home).onScreen(40).run("players", "--help"));
        assertThat(help.lines()).allMatch(line -> line.length() < 40);
    }

    @Test
    void aCommandsOptionsMayStandBeforeIt() {
        assertThat(run("--plain opponents")).isEqualTo(run("opponents --plain")).isNotEqualTo(run("opponents"));
        assertThat(run("--plain players").status()).isZero();
    }

    /** To find the command, the launchers and the window must know which options before it stand alone. */
    @Test
    void everyOptionWithoutAValueIsOneThatTheLaunchersKnow() {
        assertThat(Stream.of(new PlayCommand(), new WindowOptions())
                        .flatMap(command -> CommandSpec.forAnnotatedObject(command).options().stream())
                        .filter(option -> !option.usageHelp() && !option.versionHelp()))
                .isNotEmpty()
                .allSatisfy(option -> assertThat(option.longestName().matches("--plain|--prove|--no-.*"))
                        .as(option.longestName())
                        .isEqualTo(option.arity().min() == 0));
    }

    @Test
    void aValueMayBeTheNameOfACommand() {
        assertThat(run("--name scores").out()).contains("Round 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--game _quick --until _wins:2 --opponent _markov --seed=_1 --rules _well --color _always",
                "--name _Ann --seed _1 --rules _HOME/rules.txt --log _HOME/log.csv",
                "tournament _uniform markov --rounds _9 --matches _2 --seed _1 --threads _1 --move-timeout _2"
                        + " --rules _HOME/rules.txt --format _csv --log _HOME/log.csv --report _HOME/report.html"
            })
    void aNoBreakSpaceBeforeAnyValueIsTrimmed(String commandLine) throws IOException {
        Files.writeString(
                home.resolve("rules.txt"),
                "order: winner first\n" + Rules.named("well").text());
        Result padded = runPadded(commandLine, "\u00a0");
        assertThat(Files.deleteIfExists(home.resolve("log.csv"))).isEqualTo(commandLine.contains("--log"));
        assertThat(padded.status()).as(padded.err()).isZero();
        assertThat(padded.out()).isEqualTo(runPadded(commandLine, "").out());
    }

    private Result runPadded(String commandLine, String padding) {
        return Sps.in(home)
                .run(Stream.of(commandLine.split(" "))
                        .map(word -> word.replace("_", padding).replace("HOME", home.toString()))
                        .toArray(String[]::new));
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
