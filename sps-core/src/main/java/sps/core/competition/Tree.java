package sps.core.competition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far everybody has come in a knockout. Seat 1 is the winner's, and seat n is taken by the better of seats 2n and
 * 2n + 1. A stored knockout holds only the order of its people, so where each of them starts must never change.
 */
final class Tree {
    record Rounds(List<List<Bracket.Meeting>> rounds) implements Bracket {}

    record Place(
            Optional<String> first,
            Optional<String> second,
            Optional<String> winner,
            Optional<Fixture> match,
            boolean isDecided)
            implements Bracket.Meeting {}

    private final int size;
    private final @Nullable String[] seats;

    /** Whether a seat is taken, or will stay empty because of a bye or of leavers. */
    private final boolean[] settled;

    /** By the seat that they are for, the matches that are ready or have a result. */
    private final @Nullable Fixture[] matches;

    /** Leaves out any result that has no place. */
    Tree(List<String> people, Set<String> gone, List<Fixture> results) {
        size = Integer.highestOneBit(2 * people.size() - 1);
        seats = new String[2 * size];
        settled = new boolean[2 * size];
        matches = new Fixture[size];
        seat(people);
        List<Fixture> later = new ArrayList<>(results);
        // A leaver never advances, but has advanced if they went on to play.
        Predicate<String> goesOn =
                name -> !gone.contains(name) || later.stream().anyMatch(match -> match.has(name));
        for (int seat = size - 1; seat > 0; seat--) {
            if (settled[2 * seat] && settled[2 * seat + 1]) {
                settle(
                        seat,
                        Stream.of(seats[2 * seat], seats[2 * seat + 1])
                                .filter(Objects::nonNull)
                                .filter(goesOn)
                                .toList(),
                        later);
            }
        }
    }

    private void seat(List<String> people) {
        Arrays.fill(settled, size, 2 * size, true);
        int byes = size - people.size();
        int next = byes;
        for (int match = 0; match < size / 2; match++) {
            // Counting with the bits reversed spreads the byes evenly over the halves, the quarters and so on.
            int turn = size == 2 ? 0 : Integer.reverse(match) >>> Integer.numberOfLeadingZeros(size / 2 - 1);
            seats[size + 2 * match] = people.get(turn < byes ? turn : next++);
            seats[size + 2 * match + 1] = turn < byes ? null : people.get(next++);
        }
    }

    private void settle(int seat, List<String> claimants, List<Fixture> later) {
        if (claimants.size() < 2) {
            seats[seat] = claimants.isEmpty() ? null : claimants.get(0);
            settled[seat] = true;
            return;
        }
        Fixture open = new Fixture(claimants.get(0), claimants.get(1), 0);
        Fixture match = later.stream().filter(open::isSameAs).findFirst().orElse(open);
        later.remove(match);
        matches[seat] = match.seenBy(open.first());
        seats[seat] = match.winner().orElse(null);
        settled[seat] = seats[seat] != null;
    }

    /** Gives the matches round by round, each round from the top. */
    private Stream<Fixture> inOrder() {
        return IntStream.iterate(size / 2, first -> first > 0, first -> first / 2)
                .flatMap(first -> IntStream.range(first, 2 * first))
                .mapToObj(seat -> matches[seat])
                .filter(Objects::nonNull);
    }

    List<Fixture> ready() {
        return inOrder().filter(Fixture::isOpen).toList();
    }

    List<Fixture> results() {
        return inOrder().filter(match -> match.winner().isPresent()).toList();
    }

    boolean isPlayedOnFrom(Fixture result) {
        return IntStream.iterate(Arrays.asList(matches).indexOf(result) / 2, seat -> seat > 0, seat -> seat / 2)
                .mapToObj(seat -> matches[seat])
                .anyMatch(match -> match != null && !match.isOpen());
    }

    Optional<String> winner() {
        return Optional.ofNullable(seats[1]);
    }

    /** Returns 1 for the winner, 2 for the final, 3 for the semi-finals, 5 for the quarter-finals, and so on. */
    int placeOf(String name) {
        return Integer.highestOneBit(Arrays.asList(seats).indexOf(name)) / 2 + 1;
    }

    Bracket bracket(Predicate<String> isShown) {
        IntFunction<Optional<String>> at =
                seat -> Optional.ofNullable(seats[seat]).filter(isShown);
        List<List<Bracket.Meeting>> rounds = new ArrayList<>();
        for (int first = size / 2; first > 0; first /= 2) {
            rounds.add(IntStream.range(first, 2 * first)
                    .<Bracket.Meeting>mapToObj(seat -> new Place(
                            at.apply(2 * seat),
                            at.apply(2 * seat + 1),
                            at.apply(seat),
                            Optional.ofNullable(matches[seat]),
                            settled[seat]))
                    .toList());
        }
        return new Rounds(List.copyOf(rounds));
    }
}
