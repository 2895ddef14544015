package sps.core.records.facts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A party without its events, which stay in the file. Immutable.
 *
 * @param opened when it began, in milliseconds since 1970
 * @param lastPlayed when its last step was written, likewise
 * @param offsets where the lines of its steps begin
 * @param everybody who has ever come
 * @param isWhole whether no step has been lost to a damaged line
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed, the offsets of thousands of parties would fill a small heap.
public record PartySummary(
        long id,
        KeptMatch.Terms terms,
        long opened,
        long lastPlayed,
        long[] offsets,
        List<Person> everybody,
        boolean isOver,
        boolean isWhole) {
    static PartySummary opening(Step step, long offset) {
        KeptMatch.Terms terms = step.event().terms();
        long[] offsets = {offset};
        return new PartySummary(
                step.party(), terms, step.time(), step.time(), offsets, step.people(), step.isOver(), true);
    }

    /** A line that stands twice counts once. */
    PartySummary after(Step step, long offset) {
        if (step.number() < offsets.length) {
            return this;
        }
        long[] longer = Arrays.copyOf(offsets, offsets.length + 1);
        longer[offsets.length] = offset;
        List<Person> all = step.event().kind() == Event.Kind.MOVED
                ? Stream.concat(everybody.stream(), step.people().stream())
                        .distinct()
                        .toList()
                : everybody;
        return new PartySummary(
                id, terms, opened, step.time(), longer, all, step.isOver(), isWhole && step.number() == offsets.length);
    }

    /** Lists everybody, as whoever they are now. */
    public List<Person> people() {
        return everybody.stream().map(Person::now).toList();
    }
}
