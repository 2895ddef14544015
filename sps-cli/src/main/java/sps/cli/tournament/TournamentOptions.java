package sps.cli.tournament;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.core.arena.Tournament;
import sps.core.game.Game;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.options.Candidates;

/** The arguments that say what a tournament plays. */
final class TournamentOptions {
    private static final double SHORTEST_TIMEOUT = 0.001;
    private static final double LONGEST_TIMEOUT = 86_400;

    @Parameters(
            paramLabel = "SPEC",
            arity = "0..*",
            completionCandidates = Candidates.Opponents.class,
            description = "Two or more bots: any that 'sps opponents' lists, or exec:COMMAND for a program of your"
                    + " own. NAME=SPEC gives one a label.")
    List<String> specs = new ArrayList<>();

    @Option(names = "--gauntlet", description = "The first bot meets each of the others, who do not meet.")
    boolean gauntlet;

    @Option(names = "--rounds", paramLabel = "N", description = "Rounds in a match. The default is 1000.")
    @Nullable
    String rounds;

    @Option(names = "--matches", paramLabel = "N", description = "Matches for each pair. The default is 100.")
    @Nullable
    String matches;

    @Option(names = "--seed", paramLabel = "N", description = "Repeats a tournament. Without it, one is picked.")
    @Nullable
    String seed;

    @Option(names = "--threads", paramLabel = "N", description = "Matches at once. The default is one a processor.")
    @Nullable
    String threads;

    @Option(
            names = "--rules",
            paramLabel = "NAME|FILE",
            completionCandidates = Candidates.Tables.class,
            description = "Another rule table than standard; 'sps rules' lists them.")
    String rules = "standard";

    @Option(
            names = "--move-timeout",
            paramLabel = "SECONDS",
            description = "How long an exec: bot may think. The default is 2, and its first answer has at least 10.")
    String moveTimeout = "2";

    Tournament.Builder builder(NamedRules table) {
        Game game = Game.quick().withRules(table.rules());
        Tournament.Builder builder = Tournament.builder().rules(table.rules());
        Duration timeout = timeout();
        if (specs.size() < 2) {
            throw new InvalidInputException(
                    "A tournament needs two bots or more, as in: sps tournament uniform markov");
        }
        specs.forEach(spec -> builder.add(EntrantSpecs.entrant(spec, game, timeout)));
        if (gauntlet) {
            builder.gauntlet();
        }
        if (rounds != null) {
            builder.rounds(whole("--rounds", rounds, Longs.tryParse(rounds)));
        }
        if (matches != null) {
            builder.matches(whole("--matches", matches, Longs.tryParse(matches)));
        }
        if (threads != null) {
            builder.threads(whole("--threads", threads, Ints.tryParse(threads)));
        }
        if (seed != null) {
            builder.seed(game.parseSeed(seed));
        }
        return builder;
    }

    private static <N extends Number> N whole(String option, String typed, @Nullable N parsed) {
        if (parsed == null) {
            boolean digits = !typed.isEmpty() && typed.chars().allMatch(c -> c >= '0' && c <= '9');
            throw new InvalidInputException(
                    digits
                            ? typed + " is too large for " + option + "."
                            : option + " takes a whole number, not '" + typed + "'.");
        }
        return parsed;
    }

    private Duration timeout() {
        Double seconds = Doubles.tryParse(moveTimeout);
        if (seconds == null || !(seconds >= SHORTEST_TIMEOUT && seconds <= LONGEST_TIMEOUT)) {
            throw new InvalidInputException(
                    "--move-timeout takes a number of seconds from 0.001 to 86400, not '" + moveTimeout + "'.");
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}
