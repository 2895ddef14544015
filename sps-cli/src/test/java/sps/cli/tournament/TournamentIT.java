package sps.cli.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.cli.Jar;
import sps.cli.Result;

@Timeout(300)
class TournamentIT {
    private static final String OLD = "<!DOCTYPE html><title>sps: the old report</title>";

    @TempDir
    Path home;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void ctrlCReportsTheMatchesFinishedSoFar() throws Exception {
        Path log = Files.createFile(home.resolve("log"));
        Path out = home.resolve("out");
        Path page = home.resolve("page");
        Process sps = Jar.command(
                        home,
                        List.of(),
                        "tournament",
                        "r=script:rock",
                        "p=script:paper",
                        "--rounds=5",
                        "--matches=1000000000000",
                        "--log=" + log,
                        "--report=" + page)
                .redirectOutput(out.toFile())
                .start();
        while (sps.isAlive() && Files.size(log) < 1000) {
            Thread.sleep(20);
        }
        Jar.pressCtrlC(sps);
        assertThat(Jar.await(sps)).isEqualTo(130);
        List<String> rows = Files.readAllLines(log);
        String stopped = "Stopped after " + (rows.size() - 1) / 5 + " of 1000000000000 matches.";
        assertThat(rows.get(rows.size() - 1)).endsWith(",r,5,rock,paper,loss,0,5,p,standard");
        assertThat(Files.readString(out)).contains(stopped, "+5.0");
        assertThat(Files.readString(page)).contains(stopped);
    }

    /** A limit on the size of files stands in for a full disk. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskLeavesTheOldReportWhole() throws Exception {
        Path page =
                Files.writeString(Files.createDirectory(home.resolve("pages")).resolve("page"), OLD);
        ProcessBuilder command = Jar.command(
                home,
                List.of("-XX:-UsePerfData"),
                "tournament",
                "uniform",
                "markov",
                "--matches=2",
                "--report=" + page);
        command.command().addAll(0, List.of("sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"));
        Result result = Jar.run(command, Files.createFile(home.resolve("in")));
        assertThat(result.err()).contains("Cannot write the report");
        assertThat(result.out()).contains("markov");
        assertThat(page).hasContent(OLD);
        assertThat(page.getParent().toFile().list()).containsExactly("page");
    }

    /** Each would need over 16 MB if it kept eight bytes a match, or one a round. */
    @ParameterizedTest
    @CsvSource({"3000000,1", "2,20000000"})
    @Tag("slow")
    void memoryGrowsWithNeitherMatchesNorRounds(long matches, long rounds) throws Exception {
        ProcessBuilder command = Jar.command(
                home,
                List.of("-Xmx16m"),
                "tournament",
                "r=script:rock",
                "p=script:paper",
                "--format=csv",
                "--threads=2",
                "--matches=" + matches,
                "--rounds=" + rounds);
        assertThat(Jar.run(command, Files.createFile(home.resolve("in"))).lines())
                .contains("p,r," + matches + "," + rounds + "," + rounds + ".0,0.0,0," + matches + ",0,0");
    }
}
