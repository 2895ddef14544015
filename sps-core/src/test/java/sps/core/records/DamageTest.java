package sps.core.records;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static sps.core.records.Halls.CLASSIC;
import static sps.core.records.Halls.TEN_NIL;
import static sps.core.records.Halls.names;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    @TempDir
    Path folder;

    private HallOfFame hall;

    @BeforeEach
    void saveTwoGames() throws IOException {
        hall = HallOfFame.in(folder);
        Halls.save(folder, "Ann", TEN_NIL, CLASSIC);
        Halls.save(folder, "Zoë", TEN_NIL, CLASSIC);
    }

    private void edit(UnaryOperator<String> change) throws IOException {
        Files.writeString(folder.resolve("ledger.txt"), change.apply(Files.readString(folder.resolve("ledger.txt"))));
    }

    @Test
    void aFileCutOffAtAnyByteKeepsItsWholeEntriesAndTakesNewOnes() throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve("ledger.txt"));
        int annEnds = Files.readString(folder.resolve("ledger.txt")).indexOf("10 0\n") + "10 0".length();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            Files.write(folder.resolve("ledger.txt"), cut);
            Halls.save(folder, "Newer", TEN_NIL, CLASSIC);
            int kept = length == whole.length - 1 ? 2 : length >= annEnds ? 1 : 0;
            boolean atALineEnd = length == 0 || whole[length] == '\n' || whole[length - 1] == '\n';
            assertThat(names(hall)).hasSize(kept + 1).endsWith("Newer");
            assertThat(hall.read().warnings()).hasSize(atALineEnd ? 0 : 1);
            assertThat(Arrays.copyOf(Files.readAllBytes(folder.resolve("ledger.txt")), length))
                    .isEqualTo(cut);
        }
    }

    @Test
    void anAlteredLineIsReportedAndSkipped() throws IOException {
        edit(text -> text.replaceFirst("5 0 0 10 0", "5 0 0 11 0"));
        assertThat(names(hall)).containsExactly("Zoë");
        assertThat(hall.read().warnings())
                .containsExactly("Line 3 of " + folder.resolve("ledger.txt") + " is damaged, and was skipped.");
    }

    @Test
    void wreckageNeverSwallowsTheNextEntry() throws IOException {
        edit(text -> text.replaceFirst("10 0\n", "\0\0\0"));
        assertThat(names(hall)).containsExactly("Zoë");
        assertThat(hall.read().warnings()).singleElement().asString().contains("only its end");
    }

    @Test
    void whatAnEditorAddsIsNoDamage() throws IOException {
        edit(text -> "\uFEFF" + text.replace("\n", " \r\n\r\n"));
        Halls.save(folder, "Newer", TEN_NIL, CLASSIC);
        assertThat(names(hall)).containsExactly("Ann", "Zoë", "Newer");
        assertThat(hall.read().warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sps-ledger 2", "\uFEFFsps-ledger 10 more"})
    void aNewerFormatIsLeftUntouched(String header) throws IOException {
        edit(text -> text.replace("sps-ledger 1", header));
        assertUntouched("from a newer sps");
    }

    @Test
    void aFileSavedAsUtf16IsLeftUntouched() throws IOException {
        Files.writeString(
                folder.resolve("ledger.txt"), "\uFEFF" + Files.readString(folder.resolve("ledger.txt")), UTF_16LE);
        assertUntouched("Save it as UTF-8");
    }

    private void assertUntouched(String cause) throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve("ledger.txt"));
        assertThatIOException()
                .isThrownBy(() -> Halls.save(folder, "Bo", TEN_NIL, CLASSIC))
                .withMessageContaining(cause);
        assertThatIOException().isThrownBy(hall::read).withMessageContaining(cause);
        assertThat(folder.resolve("ledger.txt")).hasBinaryContent(before);
    }
}
