package sps.core.arena;

/**
 * How far a tournament has come.
 *
 * @param finished the matches that have been scored, forfeited ones included
 * @param total the matches of the whole tournament: the number of pairs times the matches for each
 */
public record Progress(long finished, long total) {

    /** {@return whether every match has been scored, which is not so if the tournament was stopped early} */
    public boolean isComplete() {
        return finished == total;
    }

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return finished + " of " + total + " matches";
    }
}
