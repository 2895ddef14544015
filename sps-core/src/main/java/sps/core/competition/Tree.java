package sps.core.competition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How far everybody has come in a knockout. A stored knockout holds only the order of its people, so where each of them
 * starts must never change.
 */
record Tree(List<List<Bracket.Meeting>> rounds) implements Bracket {
    record Place(
            Optional<String> first,
            Optional<String> second,
            Optional<String> winner,
            Optional<Fixture> match,
            boolean isDecided)
            implements Meeting {}

    /** Leaves out any result that has no place. */
    static Tree of(List<String> people, Set<String> gone, List<Fixture> results) {
        List<Fixture> later = new ArrayList<>(results);
        // A leaver never advances, but has advanced if they went on to play.
        Predicate<String> goesOn =
                name -> !gone.contains(name) || later.stream().anyMatch(match -> match.has(name));
        List<Meeting> round = seats(people).stream()
                .map(seat -> unopposed(Optional.empty(), Optional.empty(), seat.filter(goesOn)))
                .toList();
        List<List<Meeting>> rounds = new ArrayList<>();
        while (round.size() > 1) {
            List<Meeting> next = new ArrayList<>();
            for (int place = 0; place < round.size(); place += 2) {
                next.add(after(round.get(place), round.get(place + 1), goesOn, later));
            }
            round = List.copyOf(next);
            rounds.add(round);
        }
        return new Tree(List.copyOf(rounds));
    }

    /** Lists the two sides of each meeting of the first round. The second of a bye is empty. */
    private static List<Optional<String>> seats(List<String> people) {
        int size = Integer.highestOneBit(2 * people.size() - 1);
        int byes = size - people.size();
        int next = byes;
        List<Optional<String>> seats = new ArrayList<>();
        for (int match = 0; match < size / 2; match++) {
            // Counting with the bits reversed spreads the byes evenly over the halves, the quarters and so on.
            int turn = size == 2 ? 0 : Integer.reverse(match) >>> Integer.numberOfLeadingZeros(size / 2 - 1);
            seats.add(Optional.of(people.get(turn < byes ? turn : next++)));
            seats.add(turn < byes ? Optional.empty() : Optional.of(people.get(next++)));
        }
        return seats;
    }

    private static Meeting unopposed(Optional<String> first, Optional<String> second, Optional<String> winner) {
        return new Place(first, second, winner, Optional.empty(), true);
    }

    /** Has the winners of two meetings meet, and takes their result out of those that have no place yet. */
    private static Meeting after(Meeting one, Meeting other, Predicate<String> goesOn, List<Fixture> later) {
        if (!one.isDecided() || !other.isDecided()) {
            return new Place(one.winner(), other.winner(), Optional.empty(), Optional.empty(), false);
        }
        Optional<String> first = one.winner().filter(goesOn);
        Optional<String> second = other.winner().filter(goesOn);
        if (first.isEmpty() || second.isEmpty()) {
            return unopposed(one.winner(), other.winner(), first.or(() -> second));
        }
        Fixture open = new Fixture(first.get(), second.get(), 0);
        Fixture match = later.stream().filter(open::isSameAs).findFirst().orElse(open);
        later.remove(match);
        Optional<String> winner = match.winner();
        return new Place(first, second, winner, Optional.of(match.seenBy(open.first())), winner.isPresent());
    }

    /** Gives the matches that are ready or have a result, round by round, each round from the top. */
    Stream<Fixture> matches() {
        return rounds.stream().flatMap(List::stream).map(Meeting::match).flatMap(Optional::stream);
    }

    /** Says whether a match that a result leads on to has a result too. */
    boolean isPlayedOnFrom(Fixture result) {
        int place = -1;
        for (List<Meeting> round : rounds) {
            List<Optional<Fixture>> matches = round.stream().map(Meeting::match).toList();
            if (place >= 0 && matches.get(place / 2).flatMap(Fixture::winner).isPresent()) {
                return true;
            }
            place = place >= 0 ? place / 2 : matches.indexOf(Optional.of(result));
        }
        return false;
    }

    Optional<String> winner() {
        return rounds.get(rounds.size() - 1).get(0).winner();
    }

    /** Gives 1 to the winner, 2 for the final, 3 for the semi-finals, and so on; nothing to whoever was never there. */
    Map<String, Integer> places() {
        Map<String, Integer> places = new HashMap<>();
        for (List<Meeting> round : rounds) {
            for (Meeting meeting : round) {
                meeting.first().ifPresent(name -> places.put(name, round.size() + 1));
                meeting.second().ifPresent(name -> places.put(name, round.size() + 1));
            }
        }
        winner().ifPresent(name -> places.put(name, 1));
        return places;
    }
}
