package sps.core.rules.draft;

import java.util.List;
import sps.core.internal.Spelling;

/** Why some words make no table. It reaches callers as an {@code InvalidInputException} with the same sentence. */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes a sentence for the table's author. */
    public Refusal(String cause) {
        super(cause);
    }

    /** Refuses a name that is none of the table's. */
    public static Refusal unknownShape(String typed, List<String> names) {
        return new Refusal(Spelling.unknown("shape", typed, names));
    }
}
