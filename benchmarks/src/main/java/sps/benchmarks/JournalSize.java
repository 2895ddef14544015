package sps.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import sps.core.host.PlayerRecord;
import sps.core.host.Records;
import sps.core.host.Setup;

/** Keeping one more classic match, and listing 100 players, as the journal and the hall of fame grow. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
public class JournalSize {
    private static final int PLAYERS = 100;
    private static final Setup CLASSIC = Setup.of("classic");

    @Param({"1000", "10000"})
    int matches;

    private Path folder = Path.of("");
    private int kept;

    /**
     * Fills a new folder.
     *
     * @throws IOException if it cannot be made
     */
    @org.openjdk.jmh.annotations.Setup
    public void fill() throws IOException {
        folder = Files.createTempDirectory("sps-journal");
        while (kept < matches) {
            keepOneMore();
        }
    }

    /** Plays and keeps a match. It is timed in few calls, so that the journal stays near its size. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 20)
    @Measurement(iterations = 200)
    public void keepOneMore() {
        Folders.keep(folder, CLASSIC, "Person " + kept++ % PLAYERS);
    }

    /**
     * Reads what {@code sps players} lists.
     *
     * @return everybody's rounds together
     * @throws IOException if the journal cannot be read
     */
    @Benchmark
    @Warmup(iterations = 3, time = 1)
    @Measurement(iterations = 5, time = 1)
    public long listPlayers() throws IOException {
        return Records.in(folder).roster().players().stream()
                .mapToLong(PlayerRecord::rounds)
                .sum();
    }

    /**
     * Removes the folder.
     *
     * @throws IOException if it cannot
     */
    @TearDown
    public void remove() throws IOException {
        Folders.remove(folder);
    }
}
