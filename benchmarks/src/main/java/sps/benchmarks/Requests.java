package sps.benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
import org.openjdk.jmh.annotations.Warmup;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.play.Turn;
import sps.core.rules.Rules;

/** What a server pays for one move, when it keeps nothing but text between requests. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class Requests {
    private static final int PASTS = 200;
    private static final int PAST_ROUNDS = 10;

    @Param({"3", "101"})
    int shapes;

    @Param({"5", "100"})
    int round;

    private Rules rules = Rules.named("standard");
    private List<String> theirs = List.of();
    private List<String> others = List.of();
    private String saved = "";

    /** Stores 200 matches of the player's, 200 of others', and one that waits for a move. */
    @Setup
    public void store() {
        rules = shapes == 3 ? rules : Rules.parse(RuleTables.lists(shapes));
        SplittableRandom random = new SplittableRandom(1);
        theirs = Stream.generate(() -> play(PAST_ROUNDS, random).transcript().text())
                .limit(PASTS)
                .toList();
        others = Stream.generate(() -> play(PAST_ROUNDS, random).transcript().text())
                .limit(PASTS)
                .toList();
        Match match = play(round - 1, random);
        match.nextTurn().commitment();
        saved = match.save();
    }

    private Match play(int rounds, SplittableRandom random) {
        Match match = Match.recorded(rules, ScoringPolicy.rounds(1000), ChoiceSource.seeded(random.nextLong()));
        random.ints(rounds, 0, shapes)
                .forEach(shape -> match.nextTurn().play(rules.shapes().get(shape)));
        return match;
    }

    private String request(ChoiceSource opponent) {
        Match match = Match.resume(saved, opponent);
        match.nextTurn().play(match.rules().shapes().get(0));
        match.nextTurn().commitment();
        return match.save();
    }

    private List<Transcript> read(List<String> texts) {
        return texts.stream().map(text -> Transcript.parse(rules, text)).toList();
    }

    /**
     * Resumes, plays, seals and saves against the champion.
     *
     * @return the saved text
     */
    @Benchmark
    public String champion() {
        return request(Bots.champion(1));
    }

    /**
     * Reads the pasts, and does the same against the rival.
     *
     * @return the saved text
     */
    @Benchmark
    public String rival() {
        return request(Bots.rival(1, read(theirs), read(others)));
    }

    /**
     * Only resumes, against the champion.
     *
     * @return the match
     */
    @Benchmark
    public Match resumeAlone() {
        return Match.resume(saved, Bots.champion(1));
    }

    /**
     * Only reads the pasts.
     *
     * @return them
     */
    @Benchmark
    public List<List<Transcript>> pastsAlone() {
        return List.of(read(theirs), read(others));
    }

    /**
     * Only reads the pasts, and has the rival digest them for its first move.
     *
     * @return that turn
     */
    @Benchmark
    public Turn pastsAndDigest() {
        return Match.start(rules, ScoringPolicy.rounds(1), Bots.rival(1, read(theirs), read(others)))
                .nextTurn();
    }
}
