package sps.core.bots.simple;

/** Whose shapes are meant. A learner predicts its own too, since the other side may be doing just that. */
public enum Whose {
    OWN,
    OTHER;

    /** Picks this side's shape from a round. */
    public int of(int own, int other) {
        return this == OWN ? own : other;
    }
}
