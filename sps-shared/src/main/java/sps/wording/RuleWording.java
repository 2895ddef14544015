package sps.wording;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sps.core.game.Game;
import sps.core.play.Round;
import sps.core.records.NamedRules;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** The sentences that describe a rule table. */
public final class RuleWording {
    private static final int MOST_RULES_QUOTED = 3;
    private static final double SMALLEST_SHARE_SHOWN = 0.001;

    private RuleWording() {}

    /** Returns the shortest text that picks a shape. */
    public static String keyOrName(Shape shape) {
        return shape.key().orElse(shape.name());
    }

    /** Says why a round went as it did. */
    public static String reason(Round round) {
        return round.reason().orElseGet(() -> rule(round.player().rules(), round.player(), round.opponent()));
    }

    /** Gives the rule for two shapes, in the table's own verb. */
    public static String rule(Rules rules, Shape own, Shape other) {
        return switch (rules.outcome(own, other)) {
            case WIN -> own + " " + rules.verb(own, other) + " " + other;
            case DRAW -> own.equals(other) ? "Both chose " + own : own + " ties with " + other;
            case LOSS -> rule(rules, other, own);
        };
    }

    /** Gives all that one shape beats or ties with: "Rock breaks Scissors, crushes Lizard, ties with Well." */
    public static String victories(Rules rules, Shape winner) {
        List<String> deeds = new ArrayList<>();
        others(rules, winner, Outcome.WIN).forEach(loser -> deeds.add(rules.verb(winner, loser) + " " + loser));
        if (deeds.isEmpty()) {
            deeds.add("beats nothing");
        }
        others(rules, winner, Outcome.DRAW).forEach(other -> deeds.add("ties with " + other));
        return winner + " " + String.join(", ", deeds) + ".";
    }

    /** The same without the table's verbs, which could hide a misreading: "Rock beats Scissors and Lizard." */
    public static String plainVictories(Rules rules, Shape winner) {
        List<Shape> beaten = others(rules, winner, Outcome.WIN);
        List<Shape> tied = others(rules, winner, Outcome.DRAW);
        return winner + " beats " + (beaten.isEmpty() ? "nothing" : Phrases.listed(beaten, "and"))
                + (tied.isEmpty() ? "" : ", and ties with " + Phrases.listed(tied, "and")) + ".";
    }

    /** Says what is a guess in a file, and how to settle it. */
    public static Optional<String> notice(NamedRules table) {
        return table.guesses().isEmpty()
                ? Optional.empty()
                : Optional.of(table.name() + ": " + doubt(table) + " " + reading(table) + " " + howToSettle(table));
    }

    /** Names the first words that made a guess of a file, which must have one. */
    public static String doubt(NamedRules table) {
        return "Who wins is a guess, as sps does not know '"
                + table.guesses().get(0).words() + "'.";
    }

    /** Says how a file's first few guessed rules were read, likewise without its verbs. */
    public static String reading(NamedRules table) {
        String wins = table.guesses().stream()
                .limit(MOST_RULES_QUOTED)
                .map(guess -> guess.winner() + " beats " + guess.loser())
                .collect(joining(", "));
        return "Read as: " + wins + (table.guesses().size() > MOST_RULES_QUOTED ? ", and so on." : ".");
    }

    /** Says what to add to a file that has a guess, so that nobody is asked again. */
    public static String howToSettle(NamedRules table) {
        boolean winnerFirst = table.guesses().get(0).winnerFirst();
        if (table.guesses().stream().anyMatch(guess -> guess.winnerFirst() != winnerFirst)) {
            return "To keep or reverse a rule, write it with 'beats'.";
        }
        return "To keep that, add the line 'order: %s first' to the file; to reverse it, 'order: %s first'."
                .formatted(winnerFirst ? "winner" : "loser", winnerFirst ? "loser" : "winner");
    }

    /** Says whether a table came with the program, and is not just named as one that did. */
    public static boolean isBuiltIn(NamedRules table) {
        return Rules.builtInNames().contains(table.name())
                && Rules.named(table.name()).equals(table.rules());
    }

    /** Names a table for people: "Lizard Spock", or its three shapes. A person's own table keeps its name. */
    public static String title(NamedRules table) {
        boolean isAGames = Game.all().stream()
                .anyMatch(game -> game.id().equals(table.name()) && game.rules().equals(table.rules()));
        if (!isAGames && !isBuiltIn(table)) {
            return table.name();
        }
        return table.rules().shapes().size() == 3
                ? table.rules().shapes().stream().map(Shape::name).collect(joining(" "))
                : builtInTitle(table.name());
    }

    /** Spells a built-in table's name as people do, and leaves any other alone. */
    public static String builtInTitle(String name) {
        return switch (name) {
            case "lizard-spock" -> "Lizard Spock";
            case "rps-7" -> "RPS-7";
            case "well" -> "Well";
            default -> name;
        };
    }

    /** Lists the other shapes against which one has some outcome. */
    public static List<Shape> others(Rules rules, Shape own, Outcome outcome) {
        return rules.shapes().stream()
                .filter(other -> !other.equals(own) && rules.outcome(own, other) == outcome)
                .toList();
    }

    /** Gives the best mix in a sentence, and in another any shapes that have no part in it. Only those given are named. */
    public static List<String> bestMix(Rules rules, List<Shape> named) {
        Map<Shape, Double> mix = rules.bestMix();
        if (rules.isBalanced()) {
            return List.of("Best mix: every shape equally often, " + percent(1.0 / mix.size()) + " each.");
        }
        boolean all = named.size() == mix.size();
        List<String> shares = new ArrayList<>();
        List<Shape> useless = new ArrayList<>();
        if (!all) {
            shares.add(mix.values().stream().filter(share -> share > 0).count() + " of the shapes");
        }
        mix.forEach((shape, share) -> {
            if (named.contains(shape) && share > 0) {
                shares.add(shape + " " + percent(share));
            } else if (named.contains(shape)) {
                useless.add(shape);
            }
        });
        String best = "Best mix: " + String.join(all ? ", " : ", with ", shares) + ".";
        return useless.isEmpty()
                ? List.of(best)
                : List.of(best, "Never worth playing: " + Phrases.listed(useless, "and") + ".");
    }

    private static String percent(double share) {
        return share < SMALLEST_SHARE_SHOWN ? "under 0.1%" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
