package sps.core.records.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;

/**
 * A kept match without its rounds, which stay in the file, so that a long ledger fits in memory.
 *
 * @param offset where its line begins
 * @param terms without any seed
 * @param rounds 0 if the match has been taken back, or has grown too long to keep
 * @param earlier the line that it goes on from, if any
 */
public record MatchSummary(
        long id,
        long kept,
        long offset,
        Person first,
        @Nullable Person second,
        KeptMatch.Terms terms,
        int rounds,
        @Nullable Outcome result,
        @Nullable MatchSummary earlier) {
    /** Says whether a line of the same match counts in its place. Nothing follows a final one, whatever the clocks said. */
    public boolean givesWayTo(KeptMatch line) {
        boolean isLineFinal = line.result() != null || line.moves().isEmpty();
        return rounds > 0 && ((result != null) == isLineFinal ? line.kept() >= kept : isLineFinal);
    }

    /** Returns the match as it stood at a time; null if nothing of it had been kept. */
    @Nullable
    MatchSummary asOf(long time) {
        MatchSummary then = this;
        while (then != null && then.kept > time) {
            then = then.earlier;
        }
        return then;
    }

    /**
     * Lists for whom it counts, the second person first: nobody who has been forgotten, and nobody at all in a duel of two
     * who have since been merged.
     */
    public List<Person> sides() {
        if (second == null || second.isForgotten()) {
            return first.isForgotten() ? List.of() : List.of(first);
        }
        return first.isForgotten()
                ? List.of(second)
                : second.now().equals(first.now()) ? List.of() : List.of(second, first);
    }
}
