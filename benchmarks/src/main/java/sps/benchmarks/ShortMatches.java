package sps.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import sps.benchmarks.Visitor.Computer;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** Measures the champion or the rival in classic matches, against tricks and against recorded people. */
public final class ShortMatches {
    private static final List<Shape> SHAPES = RecordedGames.RULES.shapes();
    private static final int LONGEST_MATCH = 10;
    private static final int LONGEST_PATTERN = 5;
    private static final int VISITS = 20;
    private static final int FINALISTS = 12;

    private final Computer computer;
    private final SplittableRandom random;

    private ShortMatches(Computer computer, long seed) {
        this.computer = computer;
        this.random = new SplittableRandom(seed);
    }

    /**
     * Prints shares of matches won, with two standard errors over the seeds.
     *
     * @param args {@code champion} or {@code rival}, and a seed; then a file of {@link RecordedGames} to measure
     *     against those people, or nothing to measure against tricks
     * @throws IOException if the file cannot be read
     */
    public static void main(String[] args) throws IOException {
        ShortMatches trial =
                new ShortMatches(Computer.valueOf(args[0].toUpperCase(Locale.ROOT)), Long.parseLong(args[1]));
        if (args.length > 2) {
            trial.againstPeople(RecordedGames.read(args[2]).stream()
                    .map(game -> game.rounds().stream().map(Round::player).toList())
                    .toList());
        } else {
            trial.againstTricks();
        }
    }

    private void againstTricks() {
        List<Shape> trick = RecordedGames.shapes("RSRRPPRRRR");
        print("person wins, the champion's worst sequence", 100, () -> underOneName(() -> trick));
        print("person wins, that under new names", 100, () -> underNewNames(() -> trick));
        print("person wins, that shifted, under new names", 100, () -> underNewNames(() -> shifted(trick)));
        printBest("person wins, best pattern", pattern -> underOneName(() -> pattern));
        printBest("person wins, best pattern under new names", pattern -> underNewNames(() -> pattern));
        print("person wins, replaying whatever last won", 200, this::replayingWins);
        print("person wins, at random", 200, () -> underOneName(this::anySequence));
    }

    private void againstPeople(List<List<Shape>> people) {
        print("computer wins, match after match", 10, () -> matchAfterMatch(people));
        print("computer wins, first match among others'", 200, () -> firstMatches(people));
    }

    /** Tries every pattern once and the best few again, then measures the winner on seeds that did not pick it. */
    private void printBest(String what, ToDoubleFunction<List<Shape>> wins) {
        List<Shape> best =
                best(best(patterns(), FINALISTS, 1, wins), 1, 20, wins).get(0);
        print(what + " " + best, 100, () -> wins.applyAsDouble(best));
    }

    private static List<List<Shape>> best(
            List<List<Shape>> patterns, int count, int runs, ToDoubleFunction<List<Shape>> wins) {
        record Tried(List<Shape> pattern, double wins) {}
        return patterns.stream()
                .map(pattern -> new Tried(
                        pattern,
                        DoubleStream.generate(() -> wins.applyAsDouble(pattern))
                                .limit(runs)
                                .sum()))
                .sorted((one, other) -> Double.compare(other.wins, one.wins))
                .limit(count)
                .map(Tried::pattern)
                .toList();
    }

    /** Every way to repeat up to five steps round the cycle, from Rock. */
    private static List<List<Shape>> patterns() {
        List<List<Shape>> patterns = new ArrayList<>();
        for (int period = 1, count = 3; period <= LONGEST_PATTERN; period++, count *= 3) {
            for (int number = count; number < 2 * count; number++) {
                String steps = Integer.toString(number, 3).substring(1);
                List<Shape> pattern = new ArrayList<>();
                for (int round = 0, shape = 0; round < LONGEST_MATCH; round++) {
                    pattern.add(SHAPES.get(shape % 3));
                    shape += steps.charAt(round % period) - '0';
                }
                patterns.add(pattern);
            }
        }
        return patterns.stream().distinct().toList();
    }

    private double underOneName(Supplier<List<Shape>> sequence) {
        Visitor visitor = new Visitor(computer, random, List.of());
        int wins = 0;
        for (int visit = 0; visit < VISITS; visit++) {
            wins += visitor.wins(sequence.get()) ? 1 : 0;
        }
        return (double) wins / VISITS;
    }

    private double underNewNames(Supplier<List<Shape>> sequence) {
        List<Transcript> others = new ArrayList<>();
        int wins = 0;
        for (int visit = 0; visit < VISITS; visit++) {
            Visitor visitor = new Visitor(computer, random, others);
            wins += visitor.wins(sequence.get()) ? 1 : 0;
            others.addAll(visitor.matches());
        }
        return (double) wins / VISITS;
    }

    private double replayingWins() {
        Visitor visitor = new Visitor(computer, random, List.of());
        List<Shape> sequence = anySequence();
        int wins = 0;
        for (int visit = 0; visit < VISITS; visit++) {
            if (visitor.wins(sequence)) {
                wins++;
            } else {
                sequence = anySequence();
            }
        }
        return (double) wins / VISITS;
    }

    private double matchAfterMatch(List<List<Shape>> people) {
        List<Transcript> others = new ArrayList<>();
        List<Outcome> results = new ArrayList<>();
        for (List<Shape> person : shuffled(people)) {
            Visitor visitor = new Visitor(computer, random, others);
            for (Iterator<Shape> shapes = person.iterator(); shapes.hasNext(); ) {
                visitor.play(shapes).ifPresent(results::add);
            }
            others.addAll(visitor.matches());
        }
        return (double) Collections.frequency(results, Outcome.LOSS) / results.size();
    }

    private double firstMatches(List<List<Shape>> people) {
        List<Transcript> others = new ArrayList<>();
        int losses = 0;
        for (List<Shape> person : shuffled(people)) {
            Visitor visitor = new Visitor(computer, random, others);
            losses += visitor.play(person.iterator()).orElseThrow() == Outcome.LOSS ? 1 : 0;
            others.addAll(visitor.matches());
        }
        return (double) losses / people.size();
    }

    private List<List<Shape>> shuffled(List<List<Shape>> people) {
        List<List<Shape>> shuffled = new ArrayList<>(people);
        Collections.shuffle(shuffled, new Random(random.nextLong()));
        return shuffled;
    }

    private List<Shape> anySequence() {
        return random.ints(LONGEST_MATCH, 0, 3).mapToObj(SHAPES::get).toList();
    }

    private List<Shape> shifted(List<Shape> sequence) {
        int shift = random.nextInt(3);
        return sequence.stream()
                .map(shape -> SHAPES.get((shape.index() + shift) % 3))
                .toList();
    }

    private static void print(String what, int runs, DoubleSupplier share) {
        double[] shares = DoubleStream.generate(share).limit(runs).toArray();
        double mean = DoubleStream.of(shares).sum() / runs;
        double squares = DoubleStream.of(shares)
                .map(each -> (each - mean) * (each - mean))
                .sum();
        System.out.printf(
                Locale.ROOT, "%5.1f%% +-%4.1f  %s%n", 100 * mean, 200 * Math.sqrt(squares / (runs - 1) / runs), what);
    }
}
