package sps.core.host.party;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import sps.core.rules.Outcome;

/**
 * Whoever loses is out. The bracket is a tree: place 1 is the winner's, and place n is taken by the better of places 2n
 * and 2n + 1. Stored parties rely on where each person starts, so that must never change.
 */
public final class Knockout implements Format {
    /** In a place that nobody has reached yet, or that is the empty half of a bye. */
    public static final int NOBODY = -1;

    private final int size;
    private final int[] places;
    private final Map<Integer, Result> resultsByPlace = new LinkedHashMap<>();
    private final List<Integer> leavers = new ArrayList<>();

    Knockout(int people) {
        size = Integer.highestOneBit(2 * people - 1);
        places = new int[2 * size];
        Arrays.fill(places, NOBODY);
        int byes = size - people;
        int next = byes;
        for (int match = 0; match < size / 2; match++) {
            // Counting with the bits reversed spreads the byes evenly over the halves, the quarters and so on.
            int turn = size == 2 ? 0 : Integer.reverse(match) >>> Integer.numberOfLeadingZeros(size / 2 - 1);
            int place = size / 2 + match;
            if (turn < byes) {
                places[place] = turn;
                places[2 * place] = turn;
            } else {
                places[2 * place] = next++;
                places[2 * place + 1] = next++;
            }
        }
    }

    /** Counts the places of the first round, which are the last of the tree. */
    public int size() {
        return size;
    }

    /** Returns who has reached a place. */
    public int at(int place) {
        return places[place];
    }

    /** Returns the match by which a place was reached; empty for a bye, and while it is open. */
    public Optional<Result> resultAt(int place) {
        return Optional.ofNullable(resultsByPlace.get(place));
    }

    /** Lists the places whose match can be played, the earliest round first. */
    private List<Integer> ready() {
        return IntStream.range(1, size)
                .filter(place ->
                        places[place] == NOBODY && places[2 * place] != NOBODY && places[2 * place + 1] != NOBODY)
                .boxed()
                .sorted(Comparator.comparingInt(Integer::numberOfLeadingZeros))
                .toList();
    }

    private Pair pairFor(int place) {
        return new Pair(places[2 * place], places[2 * place + 1]);
    }

    @Override
    public List<Pair> toCome() {
        return ready().stream().map(this::pairFor).toList();
    }

    @Override
    public int open() {
        return (int) IntStream.range(1, size)
                .filter(place -> places[place] == NOBODY)
                .count();
    }

    @Override
    public List<Result> results() {
        return List.copyOf(resultsByPlace.values());
    }

    @Override
    public void finish(Result result) {
        int place = ready().get(toCome().indexOf(result.pair()));
        resultsByPlace.put(place, result);
        places[place] = result.winner();
        giveAWalkover();
    }

    @Override
    public void leave(int person) {
        leavers.add(person);
        giveAWalkover();
    }

    /** Of two who have both gone, the one who stayed longer goes through. */
    private void giveAWalkover() {
        leavers.stream()
                .flatMap(leaver ->
                        toCome().stream().filter(pair -> pair.has(leaver)).map(pair -> Result.walkover(pair, leaver)))
                .findFirst()
                .ifPresent(this::finish);
    }

    @Override
    public List<Integer> contenders() {
        return IntStream.range(size, 2 * size)
                .mapToObj(place -> places[place])
                .filter(person -> person != NOBODY && !leavers.contains(person))
                .filter(person -> resultsOf(person).noneMatch(own -> own.outcome() == Outcome.LOSS))
                .toList();
    }

    @Override
    public Comparator<Integer> bestFirst() {
        return Comparator.comparingInt(person -> IntStream.range(1, 2 * size)
                .filter(place -> places[place] == person)
                .map(Integer::highestOneBit)
                .min()
                .orElseThrow());
    }
}
