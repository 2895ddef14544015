package sps.benchmarks;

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
import org.openjdk.jmh.infra.Blackhole;
import sps.core.arena.Entrant;
import sps.core.arena.Results;
import sps.core.arena.Tournament;
import sps.core.play.ChoiceSource;
import sps.core.rules.Rules;

/**
 * A whole tournament of 30,000 matches of 1,000 rounds, on one thread and on two. The bots cost next to nothing, which
 * is the hardest case for the referee: any step that the workers take in turn shows in full.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class TournamentThreads {
    @Param({"1", "2"})
    int threads;

    /**
     * Plays the tournament.
     *
     * @return its results
     */
    @Benchmark
    public Results play() {
        return tournament(threads).build().run();
    }

    /**
     * Plays a tenth of the tournament, with a listener that is told every round.
     *
     * @param rounds takes the rounds
     * @return its results
     */
    @Benchmark
    public Results playAndListen(Blackhole rounds) {
        return tournament(threads).matches(500).onRound(rounds::consume).build().run();
    }

    /** Makes sure that the number of threads changed nothing. */
    @TearDown
    public void compareWithOneThread() {
        if (!play().pairings()
                .toString()
                .equals(tournament(1).build().run().pairings().toString())) {
            throw new IllegalStateException("the results on " + threads + " threads are not those on 1");
        }
    }

    private static Tournament.Builder tournament(int threads) {
        Rules rules = Rules.named("standard");
        return Tournament.builder()
                .add(Entrant.of("seeded", ChoiceSource::seeded))
                .add(Entrant.of("seeded", ChoiceSource::seeded))
                .add(Entrant.of("cycle", seed -> ChoiceSource.scripted(rules.shapes())))
                .add(Entrant.of(
                        "copycat",
                        seed -> past -> past.rounds() == 0 ? rules.shapes().get(0) : past.lastOpponent()))
                .matches(5_000)
                .seed(1)
                .threads(threads);
    }
}
