package sps.core.bots.simple;

import java.util.Optional;

/** One match's worth of learning, with shapes as their indexes. The two calls alternate, starting with choose. */
public interface Strategy {
    /** Picks the shape for the next round. */
    int choose();

    /** Takes in a finished round. {@code own} need not be what was chosen: the game may be a recording. */
    void see(int own, int other);

    /** Explains the latest choice, until its round is taken in. Asking changes nothing. */
    default Optional<Prediction> prediction() {
        return Optional.empty();
    }
}
