package sps.core.arena;

/** How far a tournament has come. Immutable, equal by value. */
public sealed interface Progress permits Referee.Count {
    /** {@return the matches that have been scored, forfeited ones included} */
    long finished();

    /** {@return the matches of the whole tournament: the number of pairs times the matches for each} */
    long total();

    /** {@return whether every match has been scored, which is not so if the tournament was stopped early} */
    default boolean isComplete() {
        return finished() == total();
    }
}
