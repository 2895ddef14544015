package sps.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sps.core.bots.Bots;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Weighs live matches against each opponent, as the growth of the heap while many are held. */
public final class LiveMemory {
    private static final int MATCHES = 200;

    /** As many earlier matches as the rival reads, of one person's and again of others'. */
    private static final int PAST_MATCHES = 200;

    private static final int PAST_ROUNDS = 10;

    private final Rules rules;
    private final int rounds;
    private final SplittableRandom random = new SplittableRandom(1);

    private LiveMemory(Rules rules, int rounds) {
        this.rules = rules;
        this.rounds = rounds;
    }

    /**
     * Prints the KB for one match. Exact figures need {@code -XX:+UseSerialGC -XX:MarkSweepAlwaysCompactCount=1}.
     *
     * @param args a built-in table, and the rounds of random play so far
     */
    public static void main(String[] args) {
        new LiveMemory(Rules.named(args[0]), Integer.parseInt(args[1])).weighAll();
    }

    private void weighAll() {
        Game game = Game.quick().withRules(rules);
        String shape = rules.shapes().get(0).id();
        Stream.concat(
                        Opponent.builtIn().stream(),
                        Stream.of("script:" + shape, "mix:" + shape + "=1").map(Opponent::parse))
                .forEach(opponent -> weigh(opponent.spec(), () -> opponent.source(game, random.nextLong())));
        List<Transcript> past = Stream.generate(() -> play(
                                Match.recorded(
                                        rules, ScoringPolicy.winsUntilQuit(), ChoiceSource.seeded(random.nextLong())),
                                PAST_ROUNDS)
                        .transcript())
                .limit(PAST_MATCHES)
                .toList();
        weigh("rival with a past", () -> Bots.rival(random.nextLong(), past, past));
    }

    private void weigh(String name, Supplier<ChoiceSource> opponent) {
        Supplier<Match> live = () -> play(Match.start(rules, ScoringPolicy.winsUntilQuit(), opponent.get()), rounds);
        // One first, so that what all matches share is not counted.
        Match first = live.get();
        long before = heapInUse();
        List<Match> matches = Stream.generate(live).limit(MATCHES).toList();
        try {
            System.out.printf(Locale.ROOT, "%-20s %8.1f KB%n", name, (heapInUse() - before) / 1000.0 / MATCHES);
        } finally {
            Reference.reachabilityFence(List.of(first, matches));
        }
    }

    private Match play(Match match, int count) {
        List<Shape> shapes = rules.shapes();
        for (int round = 0; round < count; round++) {
            match.nextTurn().play(shapes.get(random.nextInt(shapes.size())));
        }
        return match;
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        // As the collector left it; present use would count the whole buffer that the next allocation takes.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }
}
