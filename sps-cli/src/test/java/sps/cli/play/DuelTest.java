package sps.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.cli.Result;
import sps.cli.Sps;

class DuelTest {
    @TempDir
    Path home;

    private Result duel(String... typed) {
        return Sps.in(home).typing(typed).run("--versus", "Bo", "--until", "wins:2", "--plain");
    }

    @Test
    void theLinesAlternateAndEitherPersonCanWin() {
        Result result = duel("Ann", "p", "s", "p", "x", "x", "s");

        assertThat(result.out())
                .containsSubsequence(
                        "Ann chose Paper. Bo chose Stone.", "Score: Ann 1, Bo 1.", "Congratulations, Bo! You win 2-1.")
                .doesNotContainIgnoringCase("computer");
        assertThat(Sps.in(home).run("scores", "--format", "json").out()).isEqualTo("[]\n");
    }

    @Test
    void nothingDependsOnTheFirstChoiceUntilTheSecondIsIn() {
        assertThat(duel("Ann", "papr", "paper", "g", "h", "q")).isEqualTo(duel("Ann", "r", "X", "g", "h", "q"));
    }

    @Test
    void aDuelIsResumedByEitherName() {
        duel("Ann", "p", "s", "x");

        assertThat(Sps.in(home).typing("p", "s").run("resume", "bo").out())
                .contains("Congratulations, Ann! You win 2-0.");
    }

    @Test
    void theSecondPersonsNameIsAskedAgain() {
        assertThat(duel("bo", "Ann").out()).containsSubsequence("two names", "Hello, Ann and Bo!");
    }

    @ParameterizedTest
    @CsvSource({
        "--opponent=uniform, no opponent",
        "--seed=1, seed",
        "--prove, proof",
        "--game=quick, not quick",
        "--name=BO, two names"
    })
    void whatNeedsTheComputerIsRefused(String option, String cause) {
        Result result = Sps.in(home).run("--versus", "Bo", option);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(cause);
    }
}
