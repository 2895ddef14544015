package sps.core.bots.rival;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** What the rival knows as a match starts: this person's openings and other people's, oldest first, and their replays. */
public record Past(List<Opening> theirs, List<Opening> others, Replays replays) {
    /** Says whether there is nothing to go by. */
    public boolean isEmpty() {
        return theirs.isEmpty() && others.isEmpty();
    }

    /**
     * Returns the match's random choices. They depend on this past and not on how it was come by, so a rival made anew
     * from kept matches plays as the one that played them would.
     */
    public RandomGenerator random(long seed) {
        long mixed = seed;
        for (List<Opening> openings : List.of(theirs, others)) {
            for (Opening opening : openings) {
                mixed = new SplittableRandom(mixed).nextLong() + opening.fingerprint();
            }
        }
        // Split twice, to part it from the streams of ChoiceSource.seeded and of the other learners.
        return new SplittableRandom(mixed).split().split();
    }
}
