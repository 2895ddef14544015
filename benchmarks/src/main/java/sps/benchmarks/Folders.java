package sps.benchmarks;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.rules.Shape;

/** Fills a benchmark's data folder, and clears up after it. */
final class Folders {
    private Folders() {}

    /** Plays one match to its end and keeps it, as a new run of the game would. */
    static Sitting keep(Path folder, Setup setup, String name) {
        List<Shape> shapes = setup.game().choices();
        Sitting sitting = Host.open(setup, Records.in(folder)).seat(name);
        for (int round = 0; !sitting.isOver(); round++) {
            sitting.play(shapes.get(round % shapes.size()));
        }
        List<String> troubles = sitting.keep();
        if (!troubles.isEmpty()) {
            throw new IllegalStateException(troubles.toString());
        }
        return sitting;
    }

    static void remove(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    /** The copy is on the disk, so that no command is timed while it waits for that. */
    static Path copy(Path folder) throws IOException {
        Path copy = Files.createTempDirectory("sps-benchmark");
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.skip(1).toList()) {
                Path there = Files.copy(path, copy.resolve(folder.relativize(path)));
                if (Files.isRegularFile(there)) {
                    try (FileChannel written = FileChannel.open(there, StandardOpenOption.WRITE)) {
                        written.force(false);
                    }
                }
            }
        }
        return copy;
    }
}
