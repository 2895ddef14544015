package sps.core.rules;

/** How a round or a match went for one side. There will never be a fourth constant. */
public enum Outcome {
    /** This side won. */
    WIN(1),
    /** Neither side won. */
    DRAW(0),
    /** The other side won. */
    LOSS(-1);

    private final int payoff;

    Outcome(int payoff) {
        this.payoff = payoff;
    }

    /** {@return the same result as the other side sees it: a loss for a win, and a draw for a draw} */
    public Outcome opposite() {
        return switch (this) {
            case WIN -> LOSS;
            case DRAW -> DRAW;
            case LOSS -> WIN;
        };
    }

    /** {@return what this adds to a lead, or to a match's return: 1 for a win, 0 for a draw, and -1 for a loss} */
    public int payoff() {
        return payoff;
    }
}
