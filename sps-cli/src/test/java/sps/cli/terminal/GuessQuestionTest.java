package sps.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

class GuessQuestionTest {
    private static final String WALD =
            "Eule verliert gegen Motte\nMotte verliert gegen Frosch\nFrosch verliert gegen Eule\n";

    @TempDir
    Path home;

    private Path write(String rules) throws IOException {
        return Files.writeString(home.resolve("wald.txt"), rules);
    }

    private Result playOnScreen(Path file, String... answers) {
        return Sps.in(home)
                .onScreen()
                .typing(answers)
                .run("--name", "Ann", "--plain", "--opponent", "script:motte", "--rules", file.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--game classic --rules",
                "--game quick --rules",
                "--versus Bo --rules",
                "party Ann Bo Cy --rules",
                "tournament uniform markov --matches 2 --rules"
            })
    void aPipeIsRefusedUntilALineSettlesTheGuess(String command) throws IOException {
        Path file = write(WALD);
        String[] args = Stream.concat(Stream.of(command.split(" ")), Stream.of(file.toString()))
                .toArray(String[]::new);

        Result refused = Sps.in(home).typing("y").run(args);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("'order: winner first'", "'order: loser first'");
        assertThat(refused.out()).isEmpty();

        write("ORDER: Loser First\n" + WALD);
        assertThat(Sps.in(home).run(args).err()).isEmpty();
    }

    @Test
    void aYesPlaysTheReadingThatWasShownAndLeavesTheFileAlone() throws IOException {
        Path file = write(WALD);
        Result result = playOnScreen(file, "y", "eule", "q");

        assertThat(result.err()).containsSubsequence("'verliert gegen'", "Eule beats Motte.", "Is that right?");
        assertThat(result.out()).contains("Eule verliert gegen Motte").doesNotContain("Is that right?");
        assertThat(file).hasContent(WALD);
    }

    @Test
    void aNoOffersTheReverse() throws IOException {
        Result result = playOnScreen(write(WALD), "n", "y", "eule", "q");

        assertThat(result.err()).containsSubsequence("other way round", "Motte beats Eule.", "'order: loser first'");
        assertThat(result.out()).contains("Motte beats Eule");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n\nn", "\n", "eule\neule", "n"})
    void withoutAYesNothingIsPlayed(String answers) throws IOException {
        Result result = playOnScreen(write(WALD), answers);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aReverseThatIsNoTableIsNotOffered() throws IOException {
        Result result = playOnScreen(write("Eule jagt Motte\nMotte > Frosch\nFrosch > Eule"), "n", "y");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).containsOnlyOnce("Is that right?").contains("it is no table");
    }

    @Test
    void knownWordsAreNotAskedAbout() throws IOException {
        Result result = playOnScreen(write(WALD.replace("verliert gegen", "loses to")), "eule", "q");

        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("Motte beats Eule");
    }
}
