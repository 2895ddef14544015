package sps.core.rules.draft;

/** Why some words make no table. It reaches callers as an {@code InvalidInputException} with the same sentence. */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes a sentence for the table's author. */
    public Refusal(String cause) {
        super(cause);
    }
}
