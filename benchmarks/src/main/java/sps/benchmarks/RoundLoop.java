package sps.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Rules;

/** What a round costs in the engine, beside the least that it could cost. Figures are for one round. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@OperationsPerInvocation(RoundLoop.ROUNDS)
public class RoundLoop {
    static final int ROUNDS = 10_000;
    private static final int MATCHES = 2000;
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    /** 0 for a draw, 1 for a win and 2 for a loss. Looking it up is faster than a remainder. */
    private static final byte[] OUTCOMES = {0, 2, 1, 1, 0, 2, 2, 1, 0};

    private final Rules rules = Rules.named("standard");
    private final ScoringPolicy scoring = ScoringPolicy.rounds(ROUNDS);
    private long seed;

    /** Fills the JIT's profile of the round loop with several kinds of source and policy, as a real program does. */
    @State(Scope.Thread)
    public static class SeveralKinds {
        /** Plays every kind against every kind. */
        @Setup
        public void playThemAll() {
            Rules rules = Rules.named("standard");
            List<ChoiceSource> sources = List.of(
                    ChoiceSource.seeded(1),
                    ChoiceSource.glibcRand(1),
                    ChoiceSource.scripted(rules.shapes()),
                    past -> past.rounds() == 0 ? rules.shapes().get(0) : past.lastOpponent());
            List<ScoringPolicy> policies = List.of(ScoringPolicy.firstToPoints(200), ScoringPolicy.winsUntilQuit());
            for (int repeat = 0; repeat < 500; repeat++) {
                for (ChoiceSource first : sources) {
                    for (ChoiceSource second : sources) {
                        Match.simulate(rules, policies.get(repeat % 2), first, second, 200);
                    }
                }
            }
        }
    }

    /**
     * Takes the CPU time of both loops as an ordinary program would, without JMH, and then once more when warm.
     *
     * @param args any argument, to play four kinds of source first
     */
    public static void main(String[] args) {
        if (args.length > 0) {
            new SeveralKinds().playThemAll();
        }
        RoundLoop loop = new RoundLoop();
        loop.compareTheLoops();
        for (String pass : List.of("first", "again")) {
            double engine = nanosPerRound(loop::simulate);
            double bare = nanosPerRound(loop::bareIntLoop);
            System.out.printf(Locale.ROOT, "%s: %.1f ns, %.1f bare, %.2f times%n", pass, engine, bare, engine / bare);
        }
    }

    private static double nanosPerRound(LongSupplier match) {
        ThreadMXBean thread = ManagementFactory.getThreadMXBean();
        long start = thread.getCurrentThreadCpuTime();
        if (LongStream.generate(match).limit(MATCHES).sum() == 0) {
            throw new IllegalStateException("nobody won a round");
        }
        return (thread.getCurrentThreadCpuTime() - start) / (double) MATCHES / ROUNDS;
    }

    /** Makes sure that the two loops play the same game. */
    @TearDown
    public void compareTheLoops() {
        seed = 0;
        long bare = bareIntLoop();
        seed = 0;
        if (bare != simulate()) {
            throw new IllegalStateException("the bare loop and the engine disagree");
        }
    }

    /**
     * Plays with nothing but numbers: the same two generators, three shapes, and no branch to mispredict.
     *
     * @return wins and losses, packed
     */
    @Benchmark
    public long bareIntLoop() {
        long first = seed++;
        long second = seed++;
        int wins = 0;
        int losses = 0;
        for (int round = 0; round < ROUNDS; round++) {
            first += GAMMA;
            second += GAMMA;
            int outcome = OUTCOMES[3 * shape(first) + shape(second)];
            wins += outcome & 1;
            losses += outcome >> 1;
        }
        return pack(wins, losses);
    }

    private static int shape(long state) {
        long x = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
        x ^= x >>> 31;
        return (int) (Math.multiplyHigh(x, 3) + ((x >> 63) & 3));
    }

    /**
     * Plays seeded against seeded, in a JVM that has seen no other source.
     *
     * @return wins and losses, packed
     */
    @Benchmark
    public long simulate() {
        Score score = Match.simulate(rules, scoring, ChoiceSource.seeded(seed++), ChoiceSource.seeded(seed++), ROUNDS);
        return pack(score.wins(), score.losses());
    }

    /**
     * Plays seeded against seeded, in a JVM that has seen four kinds of source.
     *
     * @param seen asks JMH to play the other kinds first
     * @return wins and losses, packed
     */
    @Benchmark
    public long simulateAmongSeveralKinds(SeveralKinds seen) {
        return simulate();
    }

    private static long pack(long wins, long losses) {
        return wins << 32 | losses;
    }
}
