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
import sps.core.host.HeadToHead;
import sps.core.host.Setup;
import sps.core.records.NamedRules;

/** Keeping a classic match and reading the running score, with and without tables of 101 shapes in the ledger. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 100)
@Measurement(iterations = 200)
@Fork(3)
public class RunningScore {
    private static final int SHAPES = 101;

    @Param({"0", "2"})
    int largeTables;

    private Path folder = Path.of("");

    /**
     * Keeps two matches in a new folder, so many of them on large tables.
     *
     * @throws IOException if it cannot be made
     */
    @org.openjdk.jmh.annotations.Setup
    public void fill() throws IOException {
        folder = Files.createTempDirectory("sps-running-score");
        for (int match = 0; match < 2; match++) {
            Setup setup = Setup.of("classic");
            Folders.keep(folder, match < largeTables ? setup.withTable(ring("T" + match)) : setup, "Ann");
        }
    }

    private static NamedRules ring(String name) {
        return NamedRules.of(name, Rings.of(name + "s", SHAPES));
    }

    /** {@return the running score after one more match} */
    @Benchmark
    public HeadToHead keepAndShow() {
        return Folders.keep(folder, Setup.of("classic"), "Ann").runningScore().orElseThrow();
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
