package sps.benchmarks;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import sps.core.bots.Bots;
import sps.core.game.Game;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.review.Review;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Measures the review's tip: players have a habit for some classic matches against the rival, and then obey it for one. */
public final class Tips {
    private static final int PLAYERS = 20_000;

    /** Gives the next shape after some rounds, or leaves it to chance. */
    private interface Player extends Function<Transcript, Optional<Shape>> {}

    private final Rules rules;
    private final SplittableRandom random;

    private Tips(Rules rules, long seed) {
        this.rules = rules;
        this.random = new SplittableRandom(seed);
    }

    /**
     * Prints, for each kind of habit that the review named first, how often that match was won by the tip and at random.
     *
     * @param args a seed and a built-in table
     */
    public static void main(String[] args) {
        new Tips(Rules.named(args[1]), Long.parseLong(args[0])).measure();
    }

    private void measure() {
        Map<String, IntSummaryStatistics> wins = new TreeMap<>();
        for (int each = 0; each < PLAYERS; each++) {
            Player habit = anyHabit();
            double noise = random.nextBoolean() ? 0 : 0.3 * random.nextDouble();
            List<Transcript> past = new ArrayList<>();
            for (int matches = random.nextInt(3, 11); matches > 0; matches--) {
                past.add(play(past, soFar -> habit.apply(soFar).filter(shape -> random.nextDouble() >= noise))
                        .transcript());
            }
            Review review = Review.of(past);
            if (!review.habits().isEmpty()) {
                count(wins, review.habits().get(0).kind().name(), play(past, review::advice));
                count(wins, "at random", play(past, soFar -> Optional.empty()));
            }
        }
        wins.forEach((kind, won) -> System.out.printf(
                Locale.ROOT,
                "%-20s wins %4.1f%% +- %.1f of %d%n",
                kind,
                100 * won.getAverage(),
                200 * Math.sqrt(won.getAverage() * (1 - won.getAverage()) / won.getCount()),
                won.getCount()));
    }

    private static void count(Map<String, IntSummaryStatistics> wins, String kind, Match match) {
        wins.computeIfAbsent(kind, first -> new IntSummaryStatistics())
                .accept(match.result().orElseThrow() == Outcome.WIN ? 1 : 0);
    }

    private Match play(List<Transcript> past, Player player) {
        Match match = Match.recorded(rules, Game.classic().scoring(), Bots.rival(random.nextLong(), past, List.of()));
        while (!match.isOver()) {
            match.nextTurn().play(player.apply(match.transcript()).orElseGet(this::any));
        }
        return match;
    }

    private Player anyHabit() {
        Shape one = any();
        int by = any().index();
        int back = random.nextInt(1, 3);
        Function<Round, Shape> whose = random.nextBoolean() ? Round::player : Round::opponent;
        Outcome result = List.of(Outcome.values()).get(random.nextInt(3));
        List<Shape> loop =
                Stream.generate(this::any).limit(random.nextInt(2, 9)).toList();
        List<Player> habits = List.of(
                soFar -> Optional.of(one),
                soFar -> Optional.of(anyBut(one)),
                soFar -> Optional.of(loop.get(soFar.rounds().size() % loop.size())),
                soFar -> ago(soFar, back).map(whose).map(shape -> along(shape, by)),
                soFar -> ago(soFar, back).map(whose).map(shape -> anyBut(along(shape, by))),
                soFar -> ago(soFar, back).map(whose).filter(one::equals).map(shape -> along(shape, by)),
                soFar -> ago(soFar, 1).filter(last -> last.outcome() == result).map(last -> along(last.player(), by)),
                soFar -> ago(soFar, 2).map(older -> {
                    Shape last = ago(soFar, 1).orElseThrow().player();
                    return along(last, last.index() - older.player().index());
                }));
        return habits.get(random.nextInt(habits.size()));
    }

    private static Optional<Round> ago(Transcript soFar, int rounds) {
        return Optional.of(soFar.rounds().size() - rounds).filter(at -> at >= 0).map(soFar.rounds()::get);
    }

    private Shape any() {
        return rules.shapes().get(random.nextInt(rules.shapes().size()));
    }

    private Shape anyBut(Shape shape) {
        return along(shape, random.nextInt(1, rules.shapes().size()));
    }

    private Shape along(Shape shape, int places) {
        return rules.shapes()
                .get(Math.floorMod(shape.index() + places, rules.shapes().size()));
    }
}
