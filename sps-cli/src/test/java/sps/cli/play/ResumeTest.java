package sps.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

class ResumeTest {
    @TempDir
    Path home;

    private Result run(String typed, String... args) {
        return Sps.in(home).typing(typed.split(",", -1)).run(args);
    }

    /** The columns from the round's number on, which do not depend on the run. */
    private List<String> logged(String file) throws IOException {
        return Files.readAllLines(home.resolve(file)).stream()
                .skip(1)
                .map(row -> row.split(",", 3)[2])
                .toList();
    }

    @Test
    void withNothingToResumeItSaysSo() {
        assertThat(run("", "resume")).isEqualTo(new Result(2, "", "sps: There is no unfinished match to resume.\n"));
        run("Ann,p", "--until", "rounds:1");
        assertThat(run("", "resume", "ANN").err()).contains("no unfinished match of Ann's");
        assertThat(run("", "resume", "Anm").err()).contains("Did you mean Ann?");
    }

    @Test
    void leavingSaysHowToComeBackAndAMatchIsFinishedOnce() {
        assertThat(run("Mary Ann,p,q", "--until", "wins:2", "--opponent", "script:rock")
                        .out())
                .contains("run: sps resume \"Mary Ann\"");

        Result resumed = run("p", "resume", "mary ann", "--plain");

        assertThat(resumed.out())
                .containsSubsequence("Welcome back, Mary Ann! After 1 round it is 1-0", "Round 2.", "You win 2-0")
                .doesNotContain("sps resume");
        assertThat(run("", "resume").status()).isEqualTo(2);
        assertThat(run("", "scores", "--format", "csv").lines()).hasSize(2);
    }

    @Test
    void whatIsNotKeptOffersNoWayBack() {
        assertThat(run("Ann,p,q", "--no-save").out()).doesNotContain("resume");
        assertThat(run("Ann,q").out()).doesNotContain("resume");
        assertThat(run("r", "--game", "quick", "--until", "wins:9").err()).isEmpty();
        assertThat(run("1,r", "--game", "menu").status()).isZero();
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "menu"})
    void aSeededMatchGoesOnAsIfItHadNeverStopped(String game) throws IOException {
        String options = "--game " + game + " --name Ann --seed 7 --until rounds:8 --log ";
        run("p,s,p,s,p,s,p,s", (options + home.resolve("whole.csv")).split(" ", 10));
        run("p,s,p", (options + home.resolve("first.csv")).split(" ", 10));

        Result resumed =
                run("s,p,s,p,s", "resume", "--log", home.resolve("rest.csv").toString());

        assertThat(resumed.status()).isZero();
        assertThat(logged("rest.csv")).isEqualTo(logged("whole.csv").subList(3, 8));
    }

    @Test
    void quicksOutputIsTheSameWhenItIsKept() {
        Result kept = run("r", "--game", "quick", "--until", "wins:9", "--seed", "1", "--name", "Ann");

        assertThat(kept.out())
                .isEqualTo(run("r", "--game", "quick", "--until", "wins:9", "--seed", "1")
                        .out());
        assertThat(kept.err()).isEqualTo("sps: To go on with it, run: sps resume Ann\n");
    }
}
