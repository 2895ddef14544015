package sps.benchmarks;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import sps.core.play.Transcript;
import sps.core.review.Review;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Measures how many random players, and how many recorded people, the review tells of a habit. */
public final class HabitsFound {
    private static final int PLAYERS = 10_000;

    private HabitsFound() {}

    /**
     * Prints the shares.
     *
     * @param args a seed, then any files of {@link RecordedGames}
     * @throws IOException if a file cannot be read
     */
    public static void main(String[] args) throws IOException {
        SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));
        Map<String, Rules> tables = new LinkedHashMap<>();
        List.of("standard", "well", "lizard-spock").forEach(name -> tables.put(name, Rules.named(name)));
        tables.put("ring of 101", ring(101));
        tables.forEach((name, rules) -> {
            for (int rounds : List.of(10, 100, 1000)) {
                print(
                        name + ", " + rounds + " random rounds",
                        Stream.generate(() ->
                                        Transcript.of(rules, any(rules, rounds, random), any(rules, rounds, random)))
                                .limit(PLAYERS));
            }
        });
        for (String file : List.of(args).subList(1, args.length)) {
            print(file, RecordedGames.read(file).stream());
        }
    }

    private static void print(String who, Stream<Transcript> players) {
        double share = players.mapToInt(
                        player -> Review.of(List.of(player)).habits().isEmpty() ? 0 : 1)
                .average()
                .orElseThrow();
        System.out.printf(Locale.ROOT, "%5.1f%%  %s%n", 100 * share, who);
    }

    private static List<Shape> any(Rules rules, int rounds, SplittableRandom random) {
        return random.ints(rounds, 0, rules.shapes().size())
                .mapToObj(rules.shapes()::get)
                .toList();
    }

    /** Each shape beats the next half of the ring. */
    static Rules ring(int size) {
        Rules.Builder builder = Rules.builder();
        for (int winner = 0; winner < size; winner++) {
            for (int step = 1; step <= size / 2; step++) {
                builder.rule("Shape" + winner, "beats", "Shape" + (winner + step) % size);
            }
        }
        return builder.build();
    }
}
