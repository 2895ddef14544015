package sps.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
import sps.core.host.Host;
import sps.core.host.Party;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Duel;

/** What a running program takes to play and keep one more match, alone and in a party, as its folder grows. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx64m")
@Warmup(iterations = 30)
@Measurement(iterations = 100)
public class LedgerSize {
    private static final Setup ONE_WIN = Setup.of("classic").with(Setup.Part.LENGTH, "wins:1");

    /** For each 200 there are three finished parties, and three abandoned ones. */
    @Param({"20000", "200000"})
    int matches;

    private Records records = Records.in(Path.of(""));
    private int kept;

    /**
     * Fills a new folder, and opens it as a window does.
     *
     * @throws IOException if it cannot be made
     */
    @org.openjdk.jmh.annotations.Setup
    public void fill() throws IOException {
        records = Records.in(LargeFolder.write(matches, matches * 3 / 200, matches * 3 / 200));
        records.roster();
    }

    /** {@return any trouble in keeping a match against the computer} */
    @Benchmark
    public List<String> alone() {
        Sitting match = Host.open(ONE_WIN.with(Setup.Part.OPPONENT, "script:stone"), records)
                .seat("Person " + kept++ % LargeFolder.PEOPLE);
        match.play(ONE_WIN.game().rules().shape("paper"));
        return match.keep();
    }

    /** {@return any trouble in opening a party and keeping its first match} */
    @Benchmark
    public List<String> inAParty() {
        Sitting duel = Party.open(ONE_WIN, List.of("Person 1", "Person 2", "Person 3"), records)
                .seatNext();
        duel.choose(Duel.Side.FIRST, ONE_WIN.game().rules().shape("paper"));
        duel.choose(Duel.Side.SECOND, ONE_WIN.game().rules().shape("stone"));
        return duel.keep();
    }

    /**
     * Removes the folder.
     *
     * @throws IOException if it cannot
     */
    @TearDown
    public void remove() throws IOException {
        Folders.remove(records.folder());
    }
}
