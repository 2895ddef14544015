package sps.benchmarks.population;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import sps.benchmarks.Rings;
import sps.cli.exec.CommandWords;
import sps.cli.exec.ExecProgram;
import sps.cli.exec.TimeLimit;
import sps.core.arena.Entrant;
import sps.core.arena.Estimate;
import sps.core.arena.Pairing;
import sps.core.arena.Results;
import sps.core.arena.Tournament;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ChoiceSource;
import sps.core.records.NamedRules;
import sps.core.rules.Rules;

/** Reports a player's return against each {@link Family}, a new draw for every match, and against built-in bots on rings. */
public final class Population {
    private static final String USAGE =
            "Usage: benchmarks/population [SEED [DRAWS [BOT [TABLE]]]], as in 1 1000 champion well";
    private static final List<String> DEFAULTS = List.of("1", "1000", "champion", "standard");
    private static final String EXEC = "exec:";

    /** Seeds depend on labels, so under one label every player meets the same draws. */
    private static final String LABEL = "player";

    private static final List<Integer> RINGS = List.of(5, 7, 15, 25, 101);
    private static final List<String> ON_RINGS = List.of("markov", "win-stay", "copycat", "frequency");

    /** A built-in bot is always the same, so a fifth of the matches give as small an error. */
    private static final int DRAWS_PER_RING_MATCH = 5;

    private Population() {}

    /**
     * Prints the mean return for each family, with its standard error. Unless a table is given, the rings follow.
     *
     * @param args optionally a seed, the draws from each family, a built-in bot or an {@code exec:} program, and a table
     */
    public static void main(String[] args) {
        List<String> given = new ArrayList<>(List.of(args));
        DEFAULTS.stream().skip(args.length).forEach(given::add);
        try {
            if (given.size() > DEFAULTS.size()) {
                throw new IllegalArgumentException("There are too many arguments.");
            }
            long draws = number("DRAWS", given.get(1));
            if (draws < 2) {
                throw new IllegalArgumentException("DRAWS must be 2 or more, to give a standard error.");
            }
            Rules rules = NamedRules.open(given.get(3)).rules();
            long seed = number("SEED", given.get(0));
            print(play(rules, seed, draws, entrant(LABEL, given.get(2), rules)));
            if (args.length < DEFAULTS.size()) {
                RINGS.forEach(size -> printRing(size, seed, Math.max(2, draws / DRAWS_PER_RING_MATCH), given.get(2)));
            }
        } catch (IllegalArgumentException unfit) {
            System.err.println(unfit.getMessage() + "\n" + USAGE);
            System.exit(2);
        }
    }

    private static long number(String name, String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException unfit) {
            throw new IllegalArgumentException(name + " must be a whole number, not '" + text + "'.", unfit);
        }
    }

    private static Entrant entrant(String label, String spec, Rules rules) {
        if (spec.startsWith(EXEC)) {
            List<String> command = CommandWords.split(spec.substring(EXEC.length()));
            return Entrant.seated(
                    label, new ExecProgram(command, new TimeLimit(Duration.ofSeconds(10)), System.err::println)::open);
        }
        Opponent opponent = Opponent.parse(spec);
        return Entrant.of(label, seed -> opponent.source(Game.quick().withRules(rules), seed));
    }

    static Results play(Rules rules, long seed, long draws, Entrant player) {
        Tournament.Builder builder = gauntlet(rules, seed, draws, player);
        for (Family family : Family.values()) {
            builder.add(Entrant.of(family.name(), drawn -> source(family.draw(new Dice(new Arena(rules), drawn)))));
        }
        return builder.build().run();
    }

    private static Tournament.Builder gauntlet(Rules rules, long seed, long matches, Entrant player) {
        return Tournament.builder()
                .rules(rules)
                .gauntlet()
                .rounds(Bot.ROUNDS)
                .matches(matches)
                .seed(seed)
                .threads(Runtime.getRuntime().availableProcessors())
                .onForfeit(System.err::println)
                .add(player);
    }

    private static void printRing(int size, long seed, long matches, String spec) {
        Rules ring = Rings.of("Shape", size);
        Tournament.Builder builder = gauntlet(ring, seed, matches, entrant(LABEL, spec, ring));
        ON_RINGS.forEach(bot -> builder.add(entrant(bot, bot, ring)));
        Results results = builder.build().run();
        System.out.println("Ring of " + size);
        for (String bot : ON_RINGS) {
            Estimate mean = meanReturn(results, bot);
            print("  " + bot, mean.value(), mean.standardError());
        }
    }

    private static ChoiceSource source(Bot bot) {
        return past -> {
            if (past.rounds() > 0) {
                bot.see(past.lastOwn().index(), past.lastOpponent().index());
            }
            return past.rules().shapes().get(bot.choose());
        };
    }

    private static void print(Results results) {
        for (boolean leftOut : List.of(false, true)) {
            List<Estimate> returns = new ArrayList<>();
            for (Family family : Stream.of(Family.values())
                    .filter(each -> each.isLeftOut() == leftOut)
                    .toList()) {
                Estimate mean = meanReturn(results, family.name());
                returns.add(mean);
                print(
                        "  " + family.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        mean.value(),
                        mean.standardError());
            }
            double sum = returns.stream().mapToDouble(Estimate::value).sum();
            double error = returns.stream().mapToDouble(Estimate::standardError).reduce(0, Math::hypot);
            print(leftOut ? "Left out of tuning" : "Tuned on", sum / returns.size(), error / returns.size());
        }
    }

    private static Estimate meanReturn(Results results, String opponent) {
        return results.pairings().stream()
                .filter(pairing -> pairing.opponent().equals(opponent))
                .map(Pairing::meanReturn)
                .findAny()
                .orElseThrow();
    }

    private static void print(String what, double mean, double error) {
        System.out.printf(Locale.ROOT, "%-20s %+7.1f +- %.1f%n", what, mean, error);
    }
}
