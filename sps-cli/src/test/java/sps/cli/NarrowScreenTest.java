package sps.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NarrowScreenTest {
    private static final List<String> COMMANDS = List.of(
            "--name Bartholomew --until rounds:1 --seed 1",
            "--name Ann --until rounds:1 --rules rps-7 --opponent script:sponge",
            "--name Ann --versus Bo",
            "--game quick --rules rps-7",
            "--game menu --seed 1",
            "players",
            "players Ann",
            "scores",
            "rules",
            "rules rps-7",
            "opponents",
            "tournament uniform markov --matches 2 --rounds 5",
            "tournament --compare uniform markov win-stay --matches 2 --rounds 99 --log LOG",
            "review LOG",
            "review LOG --match 1",
            "tournament --help",
            "--help",
            "--opponent unifrom");

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(ints = {40, 60, 75})
    void everyLineFitsAndNoWordIsSplit(int columns) {
        for (String command : COMMANDS) {
            Result result = Sps.in(home)
                    .onScreen(columns)
                    .typing("p", "g", "y", "Cy", "q")
                    .run(Stream.of(command.split(" "))
                            .map(word -> word.replace("LOG", home.resolve("log").toString()))
                            .toArray(String[]::new));
            // A person's Enter would end the line of a prompt.
            String screen = (result.out() + result.err())
                    .replaceAll(".*\r|\033\\[[0-9;]*[mK]", "")
                    .replaceAll("(\\? |N\\) |]: |ice: )(?!\\()", "$1\n");

            assertThat(screen.lines())
                    .as(command)
                    .isNotEmpty()
                    .allMatch(line -> line.stripTrailing().length() <= columns);
            assertThat(screen.contains("Bartholomew")).as(command).isEqualTo(screen.contains("Barth"));
        }
    }
}
