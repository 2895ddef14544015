package sps.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Fixtures are never edited, and opening an old folder changes it, so tests work in a copy. */
public final class Fixtures {
    private Fixtures() {}

    public static Path copy(Path folder, Path into) throws IOException {
        Path copy = Files.createTempDirectory(into, "copy").resolve(folder.getFileName());
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                Files.copy(path, copy.resolve(folder.relativize(path)));
            }
        }
        return copy;
    }
}
