package sps.core.host.party;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A way of finding the best of some people. */
sealed interface Format permits League, Knockout {
    /** Lists the matches whose two people are known, in the order of play. */
    List<Pair> toCome();

    /** Counts the matches that have no result yet. */
    int open();

    List<Result> results();

    /** Gives a person's results, each with them first. */
    default Stream<Result> resultsOf(int person) {
        return results().stream().filter(result -> result.pair().has(person)).map(result -> result.seenBy(person));
    }

    /** Takes the result of one of {@link #toCome()}. */
    void finish(Result result);

    /** Gives a walkover to everybody whom this person would still have met. */
    void leave(int person);

    /** Lists those who are there and can still come first, or at the end have. */
    List<Integer> contenders();

    /** Orders people by how they stand now. */
    Comparator<Integer> bestFirst();
}
