package sps.core.records.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A party without its events, which stay in the file. Immutable.
 *
 * @param opened when it began, in milliseconds since 1970
 * @param lastPlayed when its last step was written, likewise
 * @param offsets where the lines of its steps begin
 * @param present who is there
 * @param played who has begun a match in it
 * @param isWhole whether no step has been lost to a damaged line
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed, the offsets of thousands of parties would fill a small heap.
public record PartySummary(
        long id,
        KeptMatch.Terms terms,
        long opened,
        long lastPlayed,
        long[] offsets,
        List<Person> present,
        List<Person> played,
        boolean isOver,
        boolean isWhole) {
    static PartySummary opening(Step step, long offset) {
        return new PartySummary(
                step.party(),
                step.event().terms(),
                step.time(),
                step.time(),
                new long[] {offset},
                step.people(),
                List.of(),
                step.isOver(),
                true);
    }

    /** A line that stands twice counts once. */
    PartySummary after(Step step, long offset) {
        if (step.number() < offsets.length) {
            return this;
        }
        long[] longer = Arrays.copyOf(offsets, offsets.length + 1);
        longer[offsets.length] = offset;
        List<Person> there = present;
        List<Person> players = played;
        for (Person person : step.people()) {
            if (step.event().kind() == Event.Kind.MOVED) {
                there = there.contains(person)
                        ? there.stream().filter(other -> !other.equals(person)).toList()
                        : with(there, person);
            } else if (!players.contains(person)) {
                players = with(players, person);
            }
        }
        return new PartySummary(
                id,
                terms,
                opened,
                step.time(),
                longer,
                there,
                players,
                step.isOver(),
                isWhole && step.number() == offsets.length);
    }

    private static List<Person> with(List<Person> people, Person person) {
        List<Person> more = new ArrayList<>(people);
        more.add(person);
        return List.copyOf(more);
    }

    /** Lists its people, but for any who went without having played. */
    public List<Person> people() {
        return Stream.concat(present.stream(), played.stream()).map(Person::now).toList();
    }
}
