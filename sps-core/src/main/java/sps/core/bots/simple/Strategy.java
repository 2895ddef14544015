package sps.core.bots.simple;

/** One match's worth of learning, with shapes as their indexes. The two calls alternate, starting with choose. */
public interface Strategy extends Prediction.Source {
    /** Picks the shape for the next round. */
    int choose();

    /** Takes in a finished round. {@code own} need not be what was chosen: the game may be a recording. */
    void see(int own, int other);
}
