package sps.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import sps.core.records.HallOfFame;
import sps.core.records.Listing;

/** Listing a large hall of fame, and one ten times as large. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class HallOfFameSize {
    private static final int DISTINCT_GAMES = 500;

    @Param({"10000", "100000"})
    int entries;

    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "sps-benchmark-" + UUID.randomUUID());
    private final HallOfFame hall = HallOfFame.in(folder);

    /**
     * Saves some real games and repeats their lines, since saving them all would wait for the disk each time.
     *
     * @throws IOException if the disk fails
     */
    @Setup
    public void playGames() throws IOException {
        for (int game = 0; game < DISTINCT_GAMES; game++) {
            Folders.keep(folder, sps.core.host.Setup.of("classic"), "Player " + game);
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(hall.file()));
        for (int entry = DISTINCT_GAMES; entry < entries; entry++) {
            lines.add(lines.get(lines.size() - DISTINCT_GAMES));
        }
        Files.write(hall.file(), lines);
        int listed = list().boards().get(0).entries().size();
        if (listed != entries) {
            throw new IllegalStateException("the hall lists " + listed + " entries, not " + entries);
        }
    }

    /**
     * Reads and ranks every entry.
     *
     * @return the listing
     * @throws IOException if the disk fails
     */
    @Benchmark
    public Listing list() throws IOException {
        return hall.read();
    }

    /**
     * Removes the hall.
     *
     * @throws IOException if the disk fails
     */
    @TearDown
    public void delete() throws IOException {
        Folders.remove(folder);
    }
}
