package sps.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sps.cli.Jar;
import sps.cli.Result;
import sps.cli.Sps;

/** A person against a real child process. */
@Timeout(300)
class OwnBotIT {
    @TempDir
    Path home;

    @Test
    void aBotThatFailsEndsTheEveningAndItsRoundsAreKeptUnderItsLabelAlone() throws Exception {
        Result result = Jar.run(
                home,
                "x\nx\nr\n",
                "--name",
                "Ann",
                "--plain",
                "--prove",
                "--move-timeout",
                "120",
                "--opponent",
                ExecBot.spec("parent-crash", home));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .isEqualToIgnoringNewLines(
                        "sps: bot forfeits match 1 against Ann in round 2: it exited with status 3.");
        assertThat(result.out())
                .containsSubsequence("Commitment: ", "Reveal: 1:paper:", "Result: unfinished")
                .doesNotContain("Round 2", "resume", "Another player");
        assertThat(home.resolve("ledger.txt"))
                .content()
                .contains("own:bot", "scissors,paper\tleft")
                .doesNotContain("ExecBot");
        assertThat(Sps.in(home).run("resume").status()).isEqualTo(2);
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").contains(home.toString()));
    }

    @Test
    void oneProcessHearsEachMatchOfAnEveningAndEachShapeOnlyAfterItsOwn() throws Exception {
        Result result = Jar.run(
                home,
                "x\ns\nr\np\n",
                "--name",
                "Ann",
                "--until",
                "rounds:2",
                "--move-timeout",
                "120",
                "--opponent",
                ExecBot.spec("diarist", home));

        assertThat(result.status()).isZero();
        assertThat(Files.readAllLines(home.resolve("heard")))
                .map(line -> line.replaceFirst("^(new 2) [0-9]+$", "$1"))
                .endsWith(
                        "new 2",
                        "move",
                        "saw scissors",
                        "move",
                        "new 2",
                        "move",
                        "saw paper",
                        "move",
                        "(end of input)");
    }

    @Test
    void aJavaFilePlaysQuickUnderItsName() throws Exception {
        Path file = Files.writeString(home.resolve("Stubborn.java"), """
                public class Stubborn implements sps.core.play.ChoiceSource {
                    public sps.core.rules.Shape choose(sps.core.play.History past) {
                        return past.rules().shape("rock");
                    }
                }
                """);

        Result result = Jar.run(home, "p\np\nq\n", "--game", "quick", "--name", "Ann", "--opponent", "java:" + file);

        assertThat(result.out()).contains("Computer wins: 0, Human wins: 2");
        assertThat(home.resolve("ledger.txt"))
                .content()
                .contains("\town:Stubborn.java\t")
                .doesNotContain(home.toString());
        assertThat(Sps.in(home).run("players", "Ann").out()).contains(" Stubborn.java ");
    }

    @Test
    void theOptionsOfABotAreRefusedWithoutOne() {
        assertThat(Sps.in(home).run("--move-timeout", "5").err()).contains("go with a java: or exec: opponent");
    }
}
