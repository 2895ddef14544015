package sps.cli.terminal;

import sps.core.game.Opponent;
import sps.core.host.Setup;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** Phrases that more than one screen uses. */
public final class Wording {
    private Wording() {}

    /** Names a shape with its key: "Stone (S)". */
    public static String withKey(Shape shape) {
        return shape.name() + shape.key().map(key -> " (" + key + ")").orElse("");
    }

    /** Names the computer's strategy: by its spec, or somebody's own by its label. */
    public static String opponent(Setup setup) {
        Opponent opponent = setup.opponent();
        return opponent.kind() == Opponent.Kind.OWN ? opponent.title() : opponent.spec();
    }

    /** Returns the colour of a result. */
    public static Ink ink(Outcome outcome) {
        return switch (outcome) {
            case WIN -> Ink.BOLD_GREEN;
            case DRAW -> Ink.BOLD_YELLOW;
            case LOSS -> Ink.BOLD_RED;
        };
    }

    /** Gives the command that goes on with what a person has left. */
    public static String howToResume(String person) {
        return "sps resume" + asArgument(person);
    }

    /** Gives the command that removes a person. */
    public static String howToBeForgotten(String person) {
        String name = asArgument(person);
        return "To be forgotten: sps players" + (name.isEmpty() ? " NAME" : name) + " --forget";
    }

    /** Gives a name as every shell takes it, with a space before it; nothing if a shell might read more into it. */
    private static String asArgument(String name) {
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .'_-]*")) {
            return "";
        }
        return name.contains(" ") || name.contains("'") ? " \"" + name + "\"" : " " + name;
    }
}
