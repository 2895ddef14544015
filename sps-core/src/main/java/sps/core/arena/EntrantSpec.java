package sps.core.arena;

import java.util.stream.Stream;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** An entrant as a person names it: {@code SPEC} or {@code NAME=SPEC}. Immutable. */
public final class EntrantSpec {
    private final String label;
    private final Kind kind;
    private final String spec;

    /** Where a bot comes from. */
    public enum Kind {
        /** Any program, which the caller starts. */
        EXEC("exec:"),
        /** A Java file or class, which the caller loads. */
        JAVA("java:"),
        /** What {@link Opponent#parse} reads. */
        BUILT_IN("");

        private final String prefix;

        Kind(String prefix) {
            this.prefix = prefix;
        }
    }

    private EntrantSpec(String label, Kind kind, String spec) {
        this.label = label;
        this.kind = kind;
        this.spec = spec;
    }

    /**
     * {@return what an argument asks for}
     *
     * @param argument as it was typed
     * @throws InvalidInputException if the label is unfit, or the spec has no prefix and names no built-in opponent
     */
    public static EntrantSpec parse(String argument) {
        // A label holds no colon, so an equals sign after one belongs to the spec.
        int colon = argument.indexOf(':');
        int equals = argument.lastIndexOf('=', colon < 0 ? argument.length() : colon);
        String typed = Padding.trim(argument.substring(equals + 1));
        Kind kind = Stream.of(Kind.values())
                .filter(known -> typed.regionMatches(true, 0, known.prefix, 0, known.prefix.length()))
                .findFirst()
                .orElseThrow();
        String spec = kind == Kind.BUILT_IN ? builtInSpec(typed) : typed;
        return new EntrantSpec(equals < 0 ? spec : PlayerNames.check(argument.substring(0, equals)), kind, spec);
    }

    private static String builtInSpec(String typed) {
        try {
            return Opponent.parse(typed).spec();
        } catch (InvalidInputException refused) {
            throw typed.matches("(?is)(script|mix):.*")
                    ? refused
                    : new InvalidInputException(
                            refused.getMessage() + " For a bot of your own, write " + ownBot(typed) + ".");
        }
    }

    private static String ownBot(String typed) {
        if (typed.matches("(?i)[^ ]{1,200}\\.py")) {
            return "\"exec:python3 " + typed + "\"";
        }
        if (typed.matches("(?i).{1,200}\\.java")) {
            return "java:" + typed;
        }
        return "java:FILE.java or exec:COMMAND";
    }

    /** {@return what the results call the bot} */
    public String label() {
        return label;
    }

    /** {@return what the spec's prefix says that it is} */
    public Kind kind() {
        return kind;
    }

    /** {@return the spec as it was typed, or for a built-in opponent as {@link Opponent#spec()} has it} */
    public String spec() {
        return spec;
    }

    /** {@return the command, file or class that follows the prefix} */
    public String target() {
        return Padding.trim(spec.substring(kind.prefix.length()));
    }

    /**
     * {@return a built-in opponent as an entrant}
     *
     * @param table what it will play
     * @throws InvalidInputException if it is of another kind, or the table does not suit it
     */
    public Entrant builtIn(Rules table) {
        Game game = Game.quick().withRules(table);
        Opponent opponent = Opponent.parse(spec);
        // Tried once now, so that a script with an unknown shape is a wrong argument and not a forfeit.
        opponent.source(game, 0);
        return Entrant.of(label, seed -> opponent.source(game, seed));
    }
}
