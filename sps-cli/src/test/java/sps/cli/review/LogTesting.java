package sps.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import sps.cli.Result;
import sps.cli.Sps;

/** Writes a log in a folder of its own, and reviews it. */
abstract class LogTesting {
    static final String HEADER = "match,player,round,player_shape,opponent_shape,outcome\n";

    @TempDir
    Path home;

    Path log() {
        return home.resolve("log.csv");
    }

    Result sps(Stream<String> words, String... more) {
        return Sps.in(home).run(Stream.concat(words, Stream.of(more)).toArray(String[]::new));
    }

    void play(String tournament) {
        assertThat(sps(Stream.of(("tournament --seed 1 " + tournament).split(" ")), "--log=" + log())
                        .status())
                .isZero();
    }

    Result review(String... options) {
        return sps(Stream.of("review", log().toString()), options);
    }

    Result reviewOf(String text, String... options) throws IOException {
        Files.writeString(log(), text);
        return review(options);
    }

    static void assertRefused(Result result, String cause) {
        assertThat(result.err()).contains(cause).hasLineCount(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(2);
    }
}
