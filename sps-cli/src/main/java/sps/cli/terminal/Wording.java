package sps.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Phrases that more than one screen uses. */
public final class Wording {
    private Wording() {}

    /** Names a shape with its key: "Stone (S)". */
    public static String withKey(Shape shape) {
        return shape.name() + shape.key().map(key -> " (" + key + ")").orElse("");
    }

    /** Returns the shortest text that picks a shape. */
    public static String keyOrName(Shape shape) {
        return shape.key().orElse(shape.name());
    }

    /** Says why a round went as it did. */
    public static String reason(Round round) {
        return round.reason()
                .orElseGet(() -> round.player().equals(round.opponent())
                        ? "Both chose " + round.player().name()
                        : round.player().name() + " ties with "
                                + round.opponent().name());
    }

    /** Counts wins, losses and ties. */
    public static String statistics(Score score) {
        return "Wins: " + score.wins() + ", Losses: " + score.losses() + ", Ties: " + score.draws();
    }

    /** Returns the colour of a result. */
    public static Ink ink(Outcome outcome) {
        return switch (outcome) {
            case WIN -> Ink.BOLD_GREEN;
            case DRAW -> Ink.BOLD_YELLOW;
            case LOSS -> Ink.BOLD_RED;
        };
    }

    /** Says how a resumed match stands. */
    public static String welcomeBack(Sitting match) {
        Score score = match.score();
        return "Welcome back, " + match.name() + "! After " + Text.count(score.rounds(), "round") + " it is "
                + score.points() + "-" + score.opponentPoints() + " against "
                + match.opponent().inSentence() + ".";
    }

    /** Says how to come back to a match that was left, if there is a way. */
    public static Optional<String> wayBack(Sitting match) {
        return Optional.of("To go on with it, run: sps resume" + asArgument(match.name()))
                .filter(way -> match.canBeResumed());
    }

    /** Tells a player of the rival that it remembers them, and how to be forgotten. */
    public static Optional<String> memory(Setup setup, Sitting match) {
        String name = asArgument(match.name());
        String notice = match.isSaved()
                ? "The rival remembers you. To be forgotten: sps players" + (name.isEmpty() ? " NAME" : name)
                        + " --forget"
                : "The rival knows the matches that are kept, and remembers this one until sps ends.";
        return setup.remembersPlayers() ? Optional.of(notice) : Optional.empty();
    }

    /** Gives a name as every shell takes it, with a space before it; nothing if a shell might read more into it. */
    private static String asArgument(String name) {
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .'_-]*")) {
            return "";
        }
        return name.contains(" ") || name.contains("'") ? " \"" + name + "\"" : " " + name;
    }

    /** Everything that one shape beats or ties with: "Rock breaks Scissors, crushes Lizard, ties with Well." */
    public static String victories(Rules rules, Shape winner) {
        List<String> deeds = new ArrayList<>();
        for (Shape loser : others(rules, winner, Outcome.WIN)) {
            deeds.add(rules.verb(winner, loser) + " " + loser.name());
        }
        if (deeds.isEmpty()) {
            deeds.add("beats nothing");
        }
        others(rules, winner, Outcome.DRAW).forEach(other -> deeds.add("ties with " + other));
        return winner.name() + " " + String.join(", ", deeds) + ".";
    }

    /** The same without the table's verbs, which could hide a misreading: "Rock beats Scissors and Lizard." */
    public static String plainVictories(Rules rules, Shape winner) {
        List<Shape> beaten = others(rules, winner, Outcome.WIN);
        List<Shape> tied = others(rules, winner, Outcome.DRAW);
        return winner.name() + " beats " + (beaten.isEmpty() ? "nothing" : listed(beaten))
                + (tied.isEmpty() ? "" : ", and ties with " + listed(tied)) + ".";
    }

    private static List<Shape> others(Rules rules, Shape own, Outcome outcome) {
        return rules.shapes().stream()
                .filter(other -> !other.equals(own) && rules.outcome(own, other) == outcome)
                .toList();
    }

    /** Lists one name or more: "Rock, Paper and Well". */
    public static String listed(List<?> items) {
        List<String> names = items.stream().map(Object::toString).toList();
        int last = names.size() - 1;
        return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
    }
}
