package sps.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.play.Transcript;
import sps.core.review.Habit;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Measures whom the review tells of a habit, or that they can be read. */
public final class HabitsFound {
    private static final int RANDOM_PLAYERS = 10_000;
    private static final int PLAYERS = 1000;
    private static final Rules STANDARD = RecordedGames.RULES;

    private final SplittableRandom random;

    private HabitsFound(long seed) {
        random = new SplittableRandom(seed);
    }

    /**
     * Prints the shares.
     *
     * @param args a seed, then any files of {@link RecordedGames}
     * @throws IOException if a file cannot be read
     */
    public static void main(String[] args) throws IOException {
        long seed = Long.parseLong(args[0]);
        for (String file : List.of(args).subList(1, args.length)) {
            print(file, RecordedGames.read(file).stream());
        }
        new HabitsFound(seed).loopers();
        new HabitsFound(seed).answerers();
        new HabitsFound(seed).playersOfTheBestMix();
    }

    private void loopers() {
        for (int length = 2; length <= 8; length++) {
            int size = length;
            List<List<Shape>> loops =
                    Stream.generate(() -> anyLoop(size)).limit(PLAYERS).toList();
            print("loops of " + size + ", 15% at random", loops.stream().map(loop -> looping(loop, 100, 0.15)));
            print("  with that loop named first", loops.stream(), loop -> isNamed(loop, looping(loop, 100, 0.15)));
            if (size <= 3) {
                print("  exact, named in 10 rounds", loops.stream(), loop -> isNamed(loop, looping(loop, 10, 0)));
            }
        }
        print(
                "loops that hide their shapes and steps, 15% at random",
                Stream.generate(this::evenLoop).limit(PLAYERS).map(loop -> looping(loop, 100, 0.15)));
    }

    private List<Shape> anyLoop(int length) {
        List<Shape> loop = Stream.generate(() -> any(STANDARD)).limit(length).toList();
        boolean isShorter =
                IntStream.range(1, length).anyMatch(by -> turned(loop, by).equals(loop));
        return isShorter ? anyLoop(length) : loop;
    }

    /** Each shape and each step comes about a third of the time, and so does the same step twice running. */
    private List<Shape> evenLoop() {
        List<Shape> loop = anyLoop(random.nextInt(2, 9));
        int[] counts = new int[7];
        for (int at = 0; at < loop.size(); at++) {
            counts[loop.get(at).index()]++;
            counts[3 + step(loop, at)]++;
            counts[6] += step(loop, at) == step(loop, at + 1) ? 1 : 0;
        }
        boolean even = IntStream.of(counts).allMatch(count -> count > 0 && Math.abs(3 * count - loop.size()) < 3);
        return even ? loop : evenLoop();
    }

    private static int step(List<Shape> loop, int at) {
        return Math.floorMod(
                loop.get((at + 1) % loop.size()).index()
                        - loop.get(at % loop.size()).index(),
                3);
    }

    private static List<Shape> turned(List<Shape> loop, int by) {
        return IntStream.range(0, loop.size())
                .mapToObj(at -> loop.get((at + by) % loop.size()))
                .toList();
    }

    private static boolean isNamed(List<Shape> loop, Transcript played) {
        List<String> titles = IntStream.range(0, loop.size())
                .mapToObj(by -> "Keeps playing " + turned(loop, by).toString().replaceAll("[\\[\\]]", ""))
                .toList();
        return Review.of(List.of(played)).habits().stream()
                .limit(1)
                .map(Habit::title)
                .anyMatch(titles::contains);
    }

    private Transcript looping(List<Shape> loop, int rounds, double noise) {
        return play(
                STANDARD,
                rounds,
                (own, other) -> random.nextDouble() < noise ? any(STANDARD) : loop.get(own.size() % loop.size()));
    }

    private void answerers() {
        for (boolean ofTheirOwn : List.of(true, false)) {
            for (int up = 0; up < 3; up++) {
                int by = up;
                Supplier<Transcript> player = () -> play(
                        STANDARD,
                        100,
                        (own, other) -> own.size() < 2 || random.nextDouble() < 0.3
                                ? any(STANDARD)
                                : STANDARD.shapes()
                                        .get(((ofTheirOwn ? own : other)
                                                                .get(own.size() - 2)
                                                                .index()
                                                        + by)
                                                % 3));
                print(
                        List.of("copies", "beats", "loses to").get(by) + (ofTheirOwn ? " their own" : " the other's")
                                + " shape two rounds back, 30% at random",
                        Stream.generate(player).limit(PLAYERS));
            }
        }
    }

    private void playersOfTheBestMix() {
        Map<String, List<Rules>> tables = new LinkedHashMap<>();
        List.of("standard", "lizard-spock", "well").forEach(name -> tables.put(name, List.of(Rules.named(name))));
        tables.put(
                "200 unbalanced tables",
                Stream.generate(this::unbalanced).limit(200).toList());
        tables.put("ring of 101", List.of(Rings.of("Shape", 101)));
        tables.forEach((name, some) -> {
            for (int rounds : List.of(10, 100, 1000)) {
                print(
                        name + ", " + rounds + " rounds of the best mix",
                        IntStream.range(0, name.startsWith("ring") ? PLAYERS : RANDOM_PLAYERS)
                                .mapToObj(player -> some.get(player % some.size()))
                                .map(rules -> play(rules, rounds, (own, other) -> any(rules))));
            }
        });
    }

    /** Has 4 to 9 shapes, and each pair is decided by a coin. */
    private Rules unbalanced() {
        Rules.Builder builder = Rules.builder();
        for (int one = random.nextInt(3, 9); one > 0; one--) {
            for (int other = 0; other < one; other++) {
                boolean wins = random.nextBoolean();
                builder.rule("Shape" + (wins ? one : other), "beats", "Shape" + (wins ? other : one));
            }
        }
        try {
            Rules rules = builder.build();
            return rules.isBalanced() ? unbalanced() : rules;
        } catch (InvalidInputException hasAnUnbeatableShape) {
            return unbalanced();
        }
    }

    /** The player sees both sides' earlier shapes. The other side plays the best mix. */
    private Transcript play(Rules rules, int rounds, BiFunction<List<Shape>, List<Shape>, Shape> player) {
        List<Shape> own = new ArrayList<>();
        List<Shape> other = new ArrayList<>();
        while (own.size() < rounds) {
            own.add(player.apply(own, other));
            other.add(any(rules));
        }
        return Transcript.of(rules, own, other);
    }

    private Shape any(Rules rules) {
        double left = random.nextDouble();
        for (Map.Entry<Shape, Double> share : rules.bestMix().entrySet()) {
            left -= share.getValue();
            if (left < 0) {
                return share.getKey();
            }
        }
        return any(rules);
    }

    private static void print(String who, Stream<Transcript> players) {
        print(
                who,
                players.map(player -> Review.of(List.of(player))),
                told -> told.isReadable() || !told.habits().isEmpty());
    }

    private static <T> void print(String who, Stream<T> players, Predicate<T> told) {
        double share =
                players.mapToInt(player -> told.test(player) ? 1 : 0).average().orElseThrow();
        System.out.printf(Locale.ROOT, "%5.1f%%  %s%n", 100 * share, who);
    }
}
