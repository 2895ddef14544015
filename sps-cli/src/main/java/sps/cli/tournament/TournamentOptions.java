package sps.cli.tournament;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sps.cli.exec.BotOptions;
import sps.cli.results.Summary;
import sps.core.arena.EntrantSpec;
import sps.core.arena.Tournament;
import sps.core.game.Game;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** The arguments that say what a tournament plays. */
final class TournamentOptions {

    @Parameters(
            paramLabel = "SPEC",
            arity = "0..*",
            description =
                    "Two or more bots: any that 'sps opponents' lists, java:FILE.java or java:CLASS for a ChoiceSource,"
                            + " or exec:COMMAND for any other program. NAME=SPEC gives one a label.")
    List<String> specs = new ArrayList<>();

    @Option(names = "--gauntlet", description = "The first bot meets each of the others, who do not meet.")
    boolean gauntlet;

    @Option(
            names = "--compare",
            description = "The first two bots each meet all the others. Says if the first is better.")
    boolean compare;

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
            description = "Another rule table than standard; 'sps rules' lists them.")
    String rules = "standard";

    @Mixin
    BotOptions botOptions = new BotOptions();

    List<EntrantSpec> bots() {
        if (compare && gauntlet) {
            throw new InvalidInputException("--compare and --gauntlet each say who meets whom. Choose one.");
        }
        if (compare && specs.size() < 3) {
            throw new InvalidInputException("--compare needs two bots and one opponent or more, as in:"
                    + " sps tournament --compare markov frequency champion");
        }
        if (specs.size() < 2) {
            throw new InvalidInputException(
                    "A tournament needs two bots or more, as in: sps tournament uniform markov");
        }
        return specs.stream().map(EntrantSpec::parse).toList();
    }

    Summary.Mode mode() {
        return compare ? Summary.Mode.COMPARISON : gauntlet ? Summary.Mode.GAUNTLET : Summary.Mode.TOURNAMENT;
    }

    /** Readies the bots, which compiles any source file. */
    Tournament.Builder builder(Rules table, Consumer<String> warn) {

        Tournament.Builder builder = Tournament.builder().rules(table);
        bots().forEach(bot -> builder.add(botOptions.entrant(bot, table, warn)));
        if (gauntlet) {
            builder.gauntlet();
        }
        if (compare) {
            builder.compare();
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
            builder.seed(Game.quick().parseSeed(seed));
        }
        return builder;
    }

    private static <N extends Number> N whole(String option, String typed, @Nullable N parsed) {
        if (parsed == null) {
            String tooLarge = typed + " is too large for " + option + ".";
            String noNumber = option + " takes a whole number, not '" + typed + "'.";
            throw new InvalidInputException(typed.matches("[0-9]+") ? tooLarge : noNumber);
        }
        return parsed;
    }
}
