package sps.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import sps.core.bots.Bots;
import sps.core.bots.Expectation;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.play.Turn;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** Measures how often the rival is right, and has every reason that it gives recounted from the transcripts. */
public final class Expectations {
    private static final int MATCHES_TO_GET_ACQUAINTED = 3;
    private static final int RUNS = 10;

    private final SplittableRandom random;
    private final ScoringPolicy length;
    private final Map<String, IntSummaryStatistics> hits = new TreeMap<>();

    private long reasons;
    private long falseReasons;

    private Expectations(long seed, ScoringPolicy length) {
        this.length = length;
        random = new SplittableRandom(seed);
    }

    /**
     * Prints each kind of reason's share of the rounds, how often the shape that the rival aimed at was played, and
     * how many reasons were false.
     *
     * @param args a seed and a match length such as {@code points:10}; then files of {@link RecordedGames}, or none for people who play at random
     * @throws IOException if a file cannot be read
     */
    public static void main(String[] args) throws IOException {
        Expectations trial = new Expectations(Long.parseLong(args[0]), ScoringPolicy.parse(args[1]));
        List<List<Shape>> people = new ArrayList<>();
        for (String file : List.of(args).subList(2, args.length)) {
            RecordedGames.read(file)
                    .forEach(game ->
                            people.add(game.rounds().stream().map(Round::player).toList()));
        }
        for (int run = 0; run < RUNS; run++) {
            Collections.shuffle(people, new Random(trial.random.nextLong()));
            trial.playEverybody(
                    people.isEmpty() ? trial.randomPeople() : people, people.isEmpty() ? MATCHES_TO_GET_ACQUAINTED : 0);
        }
        long rounds = trial.hits.values().stream()
                .mapToLong(IntSummaryStatistics::getCount)
                .sum();
        trial.hits.forEach((reason, hit) -> System.out.printf(
                Locale.ROOT,
                "%-22s %5.1f%% of rounds, right in %4.1f%% of %d%n",
                reason,
                100.0 * (double) hit.getCount() / (double) rounds,
                100 * hit.getAverage(),
                hit.getCount()));
        System.out.println(trial.falseReasons + " of " + trial.reasons + " reasons were false");
    }

    private List<List<Shape>> randomPeople() {
        return Stream.generate(() -> random.ints(300, 0, 3)
                        .mapToObj(RecordedGames.RULES.shapes()::get)
                        .toList())
                .limit(100)
                .toList();
    }

    private void playEverybody(List<List<Shape>> people, int uncounted) {
        List<Transcript> others = new ArrayList<>();
        for (List<Shape> person : people) {
            List<Transcript> theirs = new ArrayList<>();
            for (Iterator<Shape> shapes = person.iterator(); shapes.hasNext(); ) {
                theirs.add(play(
                        Bots.rival(random.nextLong(), theirs, others),
                        shapes,
                        theirs,
                        others,
                        theirs.size() >= uncounted));
            }
            others.addAll(theirs);
        }
    }

    private Transcript play(
            ChoiceSource rival,
            Iterator<Shape> shapes,
            List<Transcript> earlier,
            List<Transcript> others,
            boolean counted) {
        Match match = Match.recorded(RecordedGames.RULES, length, rival);
        while (!match.isOver() && shapes.hasNext()) {
            Turn turn = match.nextTurn();
            Optional<Expectation> expected = Bots.expectation(rival);
            Transcript before = match.transcript();
            Round round = turn.play(shapes.next());
            // A guess aims at the one shape that it beats.
            boolean right =
                    expected.map(some -> some.shape().equals(round.player())).orElse(round.outcome() == Outcome.LOSS);
            Optional<String> reason = expected.flatMap(Expectation::reason);
            if (reason.isPresent()) {
                reasons++;
                if (!new Recount(earlier, others, before, expected.get().shape()).confirms(reason.get())) {
                    falseReasons++;
                    System.out.println("False: " + reason.get() + ", after " + before.rounds());
                }
            }
            if (counted) {
                hits.computeIfAbsent(
                                expected.isEmpty()
                                        ? "a guess"
                                        : reason.map(why -> why.startsWith("it remembered")
                                                        ? "a remembered match"
                                                        : "a shape and a count")
                                                .orElse("a shape alone"),
                                first -> new IntSummaryStatistics())
                        .accept(right ? 1 : 0);
            }
        }
        return match.transcript();
    }
}
