package sps.benchmarks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.review.BothSides;
import sps.core.rules.Rules;

/** Counts the players whom the champion can beat, and who are told that nothing gave them away. */
public final class Missed {
    private static final int PLAYERS = 2000;
    private static final int ROUNDS = 1000;
    private static final int CLEARLY = 100;

    /** Gives the index of the next shape after some rounds. */
    private interface Player extends ToIntFunction<List<Round>> {}

    private final Rules rules;
    private final int shapes;
    private final SplittableRandom random;

    private Missed(Rules rules, long seed) {
        this.rules = rules;
        this.shapes = rules.shapes().size();
        this.random = new SplittableRandom(seed);
    }

    /**
     * Prints the shares, in the match against the champion and in another against random play.
     *
     * @param args a seed and a built-in table
     */
    public static void main(String[] args) {
        Missed trial = new Missed(Rules.named(args[1]), Long.parseLong(args[0]));
        trial.measure("loops", Stream.generate(trial::loop));
        trial.measure("chains", Stream.generate(trial::chain));
    }

    private void measure(String who, Stream<Player> players) {
        int beaten = 0;
        int missed = 0;
        int missedElsewhere = 0;
        for (Player player : players.limit(PLAYERS).toList()) {
            double noise = random.nextBoolean() ? 0 : 0.8 * random.nextDouble();
            Transcript lost = play(player, noise, Bots.champion(random.nextLong()));
            if (lost.rounds().stream()
                            .mapToInt(round -> round.outcome().payoff())
                            .sum()
                    <= -CLEARLY) {
                beaten++;
                missed += misses(lost);
                missedElsewhere += misses(play(player, noise, ChoiceSource.seeded(random.nextLong())));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%-6s %d beaten; no_habit for %.2f%% against the champion, and %.2f%% against random play%n",
                who,
                beaten,
                100.0 * missed / beaten,
                100.0 * missedElsewhere / beaten);
    }

    /** By name, so that this class also measures 2.0.0. */
    private static int misses(Transcript played) {
        return BothSides.of(played).verdict().name().equals("NO_HABIT") ? 1 : 0;
    }

    private Transcript play(Player player, double noise, ChoiceSource opponent) {
        Match match = Match.recorded(rules, ScoringPolicy.rounds(ROUNDS), opponent);
        List<Round> past = new ArrayList<>();
        while (!match.isOver()) {
            int shape = random.nextDouble() < noise ? random.nextInt(shapes) : player.applyAsInt(past);
            past.add(match.nextTurn().play(rules.shapes().get(shape)));
        }
        return match.transcript();
    }

    private Player loop() {
        int[] loop = random.ints(random.nextInt(2, 65), 0, shapes).toArray();
        return past -> loop[past.size() % loop.length];
    }

    /** Draws from a bag of one to four shapes, which its own, the other side's or both sides' last shapes decide. */
    private Player chain() {
        int depth = random.nextInt(1, 4);
        int sides = random.nextInt(3);
        int size = random.nextInt(1, 5);
        Map<List<Integer>, int[]> bags = new HashMap<>();
        return past -> {
            List<Integer> seen = past.subList(Math.max(0, past.size() - depth), past.size()).stream()
                    .map(round -> (sides == 1 ? 0 : round.player().index() * shapes)
                            + (sides == 0 ? 0 : round.opponent().index()))
                    .toList();
            return bags.computeIfAbsent(
                            seen, first -> random.ints(size, 0, shapes).toArray())[random.nextInt(size)];
        };
    }
}
