package sps.core.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Spelling;
import sps.core.rules.draft.Refusal;

/**
 * Text from a person could not be used. The message names the cause and is fit to show a player: control characters
 * in it are spelled out, so it cannot command a terminal.
 */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates an exception for a player to read.
     *
     * @param message what was wrong, which may quote the player's text as it was typed
     */
    public InvalidInputException(String message) {
        super(ControlCharacters.spellOut(message));
    }

    /** Takes a step in making a table. The packages below this one cannot name this class, and so throw a refusal. */
    static <T> T unlessRefused(Supplier<T> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            throw new InvalidInputException(String.valueOf(refusal.getMessage()));
        }
    }

    /**
     * Returns the exception for a word that is not one of those known, suggesting the nearest if one is near.
     *
     * @param what the kind of thing that was asked for, such as {@code "game"}
     * @param typed what the person gave
     * @param known what they could have given
     * @return the exception, for the caller to throw
     */
    public static InvalidInputException unknown(String what, String typed, List<String> known) {
        return new InvalidInputException(Spelling.unknown(requireNonNull(what, "what"), typed, known));
    }
}
