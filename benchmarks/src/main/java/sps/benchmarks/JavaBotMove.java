package sps.benchmarks;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import sps.cli.exec.ClassPath;
import sps.cli.exec.JavaProgram;
import sps.cli.exec.TimeLimit;
import sps.core.arena.Seat;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** A move of a bot that costs next to nothing, as a {@code java:} bot in a JVM of its own and in this one. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(JavaBotMove.ROUNDS)
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class JavaBotMove {
    static final int ROUNDS = 1000;

    private final Rules rules = Rules.named("standard");
    private final Seat seat = JavaProgram.of(
                    Dice.class.getName(), ClassPath.parse(""), new TimeLimit(Duration.ofSeconds(10)))
            .open(rules);

    record Dice(ChoiceSource source) implements ChoiceSource {
        Dice(long seed) {
            this(ChoiceSource.seeded(seed));
        }

        @Override
        public Shape choose(History past) {
            return source.choose(past);
        }
    }

    /**
     * Plays a match through the child's pipes.
     *
     * @return its score
     */
    @Benchmark
    public Score inAChild() {
        return play(seat.start(ROUNDS, 1));
    }

    /**
     * Plays the same match here.
     *
     * @return its score
     */
    @Benchmark
    public Score inProcess() {
        return play(new Dice(1));
    }

    /** Makes sure that both played alike, and ends the child. */
    @TearDown
    public void compare() {
        try (seat) {
            if (!inAChild().equals(inProcess())) {
                throw new IllegalStateException("the bot scored differently in a child");
            }
        }
    }

    private Score play(ChoiceSource bot) {
        return Match.simulate(rules, ScoringPolicy.rounds(ROUNDS), bot, ChoiceSource.seeded(2), ROUNDS);
    }
}
