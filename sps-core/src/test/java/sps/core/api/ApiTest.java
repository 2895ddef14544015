package sps.core.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the engine to {@code api.txt}, so that every change to what is exported shows in that file's diff. */
class ApiTest {
    private static Api current;

    @BeforeAll
    static void readTheModule() throws Exception {
        current = Api.of(Path.of("target", "classes"));
        Files.write(Path.of("target", "api.txt"), current.lines());
    }

    @Test
    void exactlyWhatIsListedIsExported() throws IOException {
        Set<String> listed = new TreeSet<>(Files.readAllLines(Path.of("api.txt")));

        assertThat(Sets.symmetricDifference(listed, current.lines()))
                .as("changed exports; if that is meant, copy target/api.txt over api.txt")
                .isEmpty();
    }

    @Test
    void noExportedClassCanBeExtended() {
        assertThat(current.lines())
                .filteredOn(line -> line.endsWith(" class"))
                .isNotEmpty()
                .allMatch(line -> line.endsWith(" final class"));
    }

    @Test
    void noExportNamesATypeThatIsNotExported() {
        assertThat(current.lines())
                .noneMatch(line -> line.matches(".*sps\\.core\\.(internal|[a-z]+\\.[a-z]+)\\.[A-Z].*"));
    }
}
