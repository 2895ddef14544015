package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.records.disk.Causes;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

class NamedRulesTest {
    @TempDir
    Path folder;

    private static void assertRefused(Object nameOrFile, String message) {
        assertThatThrownBy(() -> NamedRules.open(nameOrFile.toString()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBuiltInTableGoesByItsNameAndAFileByItsOwn() throws IOException {
        assertThat(NamedRules.open(" WELL"))
                .hasToString("well")
                .extracting(NamedRules::rules)
                .isEqualTo(Rules.named("well"));
        Path file = Files.writeString(
                folder.resolve("mine"),
                "order: winner first\n" + Rules.named("rps-7").text());
        assertThat(NamedRules.open(file.toString()))
                .extracting(NamedRules::name, NamedRules::rules)
                .containsExactly("mine", Rules.named("rps-7"));
    }

    @Test
    void aGuessIsRefusedUntilALineSettlesIt() throws IOException {
        String rules = "Owl fails to beat Frog\nFrog fails to beat Moth\nMoth fails to beat Owl\n";
        Path file = Files.writeString(folder.resolve("pond.txt"), rules);
        assertRefused(file, file + ": Who wins is a guess, as sps does not know the words 'fails to beat'.");

        Files.writeString(file, rules + "order: loser first");
        assertThat(NamedRules.open(file.toString()).rules().text()).contains("Frog beats Owl");
    }

    @Test
    void anErrorNamesTheFileTheLineAndTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.txt"), "\nRock beats Rock");
        assertRefused(file, file + ": Line 2: Rock cannot beat itself.");
        assertRefused(folder.resolve("missing"), "missing: No such file or folder.");
        assertRefused("missing.txt", "missing.txt: No such file or folder.");
        assertRefused(folder, folder + ": ");
        assertRefused("a\0b", "a\\u0000b: ");
    }

    @Test
    void aMistypedNameGetsASuggestion() {
        assertRefused("lizard-spok", "Did you mean lizard-spock?");
        assertRefused("", "Choose from standard");
    }

    @Test
    void aCauseIsAlwaysInWords() {
        assertThat(Causes.of(new AccessDeniedException("f"))).isEqualTo("Permission denied");
        assertThat(Causes.of(new FileSystemException("f", null, "Read-only file system")))
                .isEqualTo("Read-only file system");
        assertThat(Causes.of(new IOException())).isEqualTo("IOException");
    }
}
