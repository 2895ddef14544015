package sps.benchmarks.population;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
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

/** Reports a player's return against each {@link Family}. Every match is against a new draw. */
public final class Population {
    private static final String USAGE =
            "Usage: benchmarks/population [SEED [DRAWS [BOT [TABLE]]]], as in 1 1000 champion well";
    private static final List<String> DEFAULTS = List.of("1", "1000", "champion", "standard");
    private static final String EXEC = "exec:";

    /** Seeds depend on labels, so under one label every player meets the same draws. */
    private static final String LABEL = "player";

    private Population() {}

    /**
     * Prints the mean return for each family, with its standard error.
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
            print(play(rules, number("SEED", given.get(0)), draws, entrant(given.get(2), rules)));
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

    private static Entrant entrant(String spec, Rules rules) {
        if (spec.startsWith(EXEC)) {
            List<String> command = CommandWords.split(spec.substring(EXEC.length()));
            return Entrant.seated(
                    LABEL, new ExecProgram(command, new TimeLimit(Duration.ofSeconds(10)), System.err::println)::open);
        }
        Opponent opponent = Opponent.parse(spec);
        return Entrant.of(LABEL, seed -> opponent.source(Game.quick().withRules(rules), seed));
    }

    static Results play(Rules rules, long seed, long draws, Entrant player) {
        Tournament.Builder builder = Tournament.builder()
                .rules(rules)
                .gauntlet()
                .rounds(Bot.ROUNDS)
                .matches(draws)
                .seed(seed)
                .threads(Runtime.getRuntime().availableProcessors())
                .onForfeit(System.err::println)
                .add(player);
        for (Family family : Family.values()) {
            builder.add(Entrant.of(family.name(), drawn -> source(family.draw(new Dice(new Arena(rules), drawn)))));
        }
        return builder.build().run();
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
                Estimate mean = meanReturn(results, family);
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

    private static Estimate meanReturn(Results results, Family family) {
        return results.pairings().stream()
                .filter(pairing -> pairing.opponent().equals(family.name()))
                .map(Pairing::meanReturn)
                .findAny()
                .orElseThrow();
    }

    private static void print(String what, double mean, double error) {
        System.out.printf(Locale.ROOT, "%-20s %+7.1f +- %.1f%n", what, mean, error);
    }
}
