package sps.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

class LogAndProofTest {
    @TempDir
    Path home;

    private Path log() {
        return home.resolve("log.csv");
    }

    @Test
    void theLogHasARowARoundAndNoNameBecomesAFormula() throws IOException {
        Sps.in(home)
                .typing("=1+1", "p", "s", "q", "y", "a,\"b\"", "x", "q", "y", "@Zoë", "s")
                .run("--opponent", "script:stone", "--log", log().toString());
        assertThat(Files.readString(log())).isEqualTo("""
                        match,player,round,player_shape,opponent_shape,outcome,player_score,opponent_score,opponent,rules\r
                        1,'=1+1,1,paper,rock,win,2,0,script:stone,standard\r
                        1,'=1+1,2,rock,rock,draw,3,1,script:stone,standard\r
                        2,"a,""b\""",1,scissors,rock,loss,0,2,script:stone,standard\r
                        3,'@Zoë,1,rock,rock,draw,1,1,script:stone,standard\r
                        """);
    }

    @Test
    void aFileThatHoldsSomethingIsRefusedAndAnEmptyOneUsed() throws IOException {
        Files.createFile(log());
        assertThat(Sps.in(home)
                        .typing("r")
                        .run("--game", "quick", "--log", log().toString())
                        .status())
                .isZero();
        String first = Files.readString(log());
        Result again = Sps.in(home).typing("p").run("--game", "quick", "--log", log().toString());
        assertThat(again.status()).isEqualTo(2);
        assertThat(again.err()).contains("already holds something");
        assertThat(Files.readString(log())).isEqualTo(first).contains("1,Player 1,1,rock,");
    }

    @Test
    void aWrongArgumentLeavesNoLogBehind() {
        assertThat(Sps.in(home)
                        .run("--opponent", "script:lizard", "--log", log().toString())
                        .status())
                .isEqualTo(2);
        assertThat(log()).doesNotExist();
    }

    @Test
    void aLogThatCannotBeCreatedGetsOneMessage() {
        Result result =
                Sps.in(home).run("--log", home.resolve("missing/log.csv").toString());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("Cannot write the log", "log.csv");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsFoundBeforePlayBegins() {
        Result result = Sps.in(home).typing("r").run("--game", "quick", "--log", "/dev/full");
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).hasLineCount(1).contains("Cannot write the log /dev/full: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "menu"})
    void everyPromptIsSealedAndEveryResultOpensItsSeal(String game) {
        Result result = Sps.in(home)
                .typing("p", "typo", "p", "q")
                .run("--game", game, "--prove", "--name", "Ann", "--opponent", "script:stone,paper");
        List<String> reveals = result.linesWith("Reveal: ").stream()
                .map(line -> line.substring("Reveal: ".length()))
                .toList();
        assertThat(reveals)
                .satisfiesExactly(
                        first -> assertThat(first).matches("1:rock:[0-9a-f]{32}"),
                        second -> assertThat(second).matches("2:paper:[0-9a-f]{32}"));
        List<String> seals = reveals.stream()
                .map(text -> "Commitment: " + Hashing.sha256().hashString(text, UTF_8))
                .toList();
        assertThat(result.linesWith("Commitment: ")).hasSize(4).startsWith(seals.get(0), seals.get(1), seals.get(1));
        assertThat(result.out()).containsSubsequence(seals.get(0), " p\n", reveals.get(0), seals.get(1), " typo\n");
    }
}
