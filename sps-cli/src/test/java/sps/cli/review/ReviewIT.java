package sps.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Jar;
import sps.cli.Result;

class ReviewIT {
    private static final int ROUNDS = 1_500_000;

    @TempDir
    Path home;

    /** The log is three times the size of the heap. */
    @ParameterizedTest
    @ValueSource(ints = {1, ROUNDS})
    @Tag("slow")
    void memoryGrowsWithNeitherMatchesNorRounds(int length) throws Exception {
        Path log = home.resolve("log.csv");
        try (Writer rows = Files.newBufferedWriter(log)) {
            rows.write("match,player,round,player_shape,opponent_shape,outcome\n");
            for (int i = 0; i < ROUNDS; i++) {
                rows.write((i / length + 1) + ",Annabel," + (i % length + 1) + ",paper,rock,win\n");
            }
        }
        Path page = home.resolve("page.html");
        ProcessBuilder command = Jar.command(home, List.of("-Xmx16m"), "review", log.toString(), "--report=" + page);
        Result result = Jar.run(command, Files.createFile(home.resolve("in")));
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains(ROUNDS + " rounds");
        assertThat(Files.readString(page)).contains("holds only the first");
    }
}
