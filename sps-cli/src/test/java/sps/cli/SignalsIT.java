package sps.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class SignalsIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143", "HUP, 129"})
    void aMatchEndedByASignalIsResumed(String signal, int status) throws Exception {
        Process sps = Jar.command(home, List.of(), "--name", "Ann", "--opponent", "script:rock", "--plain")
                .start();
        sps.getOutputStream().write("p\np\n".getBytes(UTF_8));
        sps.getOutputStream().flush();
        Jar.readUntil(sps.getInputStream(), "Round 3.");

        Jar.signal(sps, signal);

        assertThat(new String(sps.getInputStream().readAllBytes(), UTF_8)).contains("sps resume Ann");
        assertThat(Jar.await(sps)).isEqualTo(status);
        assertThat(Jar.run(home, "p\np\np\n", "resume").out()).containsSubsequence("it is 4-0", "You win 10-0");
    }
}
