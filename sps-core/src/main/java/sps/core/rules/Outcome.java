package sps.core.rules;

/** How a round or a match went for one side. There will never be a fourth constant. */
public enum Outcome {
    /** This side won. */
    WIN,
    /** Neither side won. */
    DRAW,
    /** The other side won. */
    LOSS;

    /**
     * Returns the same result as the other side sees it.
     *
     * @return {@code LOSS} for a win, {@code WIN} for a loss, and {@code DRAW} for a draw
     */
    public Outcome opposite() {
        return switch (this) {
            case WIN -> LOSS;
            case DRAW -> DRAW;
            case LOSS -> WIN;
        };
    }

    /**
     * Returns what this result adds to a lead, or to a match's return.
     *
     * @return 1 for a win, 0 for a draw, and -1 for a loss
     */
    public int payoff() {
        return switch (this) {
            case WIN -> 1;
            case DRAW -> 0;
            case LOSS -> -1;
        };
    }
}
