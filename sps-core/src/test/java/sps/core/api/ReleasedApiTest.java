package sps.core.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the engine to {@code api.txt}, and that file to each release's list. Those lists are never edited. */
class ReleasedApiTest {
    private static Api listed;
    private static Api current;

    @BeforeAll
    static void readBoth() throws Exception {
        listed = read(Path.of("api.txt"));
        current = Api.of(Path.of("target", "classes"));
        Files.write(Path.of("target", "api.txt"), current.lines());
    }

    private static Api read(Path list) throws IOException {
        return new Api(new TreeSet<>(Files.readAllLines(list)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0.txt", "1.1.0.txt"})
    void programsWrittenAgainstAReleaseKeepWorking(String list) throws Exception {
        Api released = read(Path.of(getClass().getResource(list).toURI()));

        assertThat(released.lines()).contains("module sps.core");
        assertThat(listed.breaks(released)).isEmpty();
    }

    @Test
    void allThatIsListedIsExported() {
        assertThat(current.breaks(listed)).isEmpty();
    }

    @Test
    void nothingIsExportedByAccident() {
        assertThat(current.additions(listed))
                .as("new exports; if they are meant to last for ever, copy target/api.txt over api.txt")
                .isEmpty();
    }

    @Test
    void noExportedClassCanBeExtendedOrIsARecord() {
        assertThat(current.lines())
                .filteredOn(line -> line.endsWith(" class") || line.endsWith(" record"))
                .isNotEmpty()
                .allMatch(line -> line.endsWith(" final class"));
    }
}
