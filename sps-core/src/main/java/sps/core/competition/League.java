package sps.core.host.party;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Everybody meets everybody once, and ranks by {@link Merit}. */
final class League implements Format {

    private final List<Integer> present;
    private final List<Result> results = new ArrayList<>();
    private final List<Pair> open = new ArrayList<>();

    League(List<Integer> people) {
        present = new ArrayList<>(people);
        OrderOfPlay.among(people.size())
                .forEach(places -> open.add(new Pair(people.get(places.first()), people.get(places.second()))));
    }

    /** Somebody who comes back plays after all those of their walkovers who are still there. */
    void join(int person) {
        results.removeIf(
                result -> result.isWalkover() && result.pair().has(person) && present.contains(result.winner()));
        for (int other : present) {
            if (resultsOf(person).noneMatch(result -> result.pair().has(other))) {
                open.add(new Pair(other, person));
            }
        }
        present.add(person);
        reorder();
    }

    @Override
    public void leave(int person) {
        open.stream().filter(pair -> pair.has(person)).forEach(pair -> results.add(Result.walkover(pair, person)));
        present.remove(Integer.valueOf(person));
        if (open.removeIf(pair -> pair.has(person))) {
            reorder();
        }
    }

    private void reorder() {
        List<Pair> order = OrderOfPlay.after(
                results.stream()
                        .filter(result -> !result.isWalkover())
                        .map(Result::pair)
                        .toList(),
                open);
        open.clear();
        open.addAll(order);
    }

    @Override
    public void finish(Result result) {
        open.remove(result.pair());
        results.add(result);
    }

    @Override
    public List<Pair> toCome() {
        return open;
    }

    @Override
    public int open() {
        return open.size();
    }

    @Override
    public List<Result> results() {
        return results;
    }

    @Override
    public List<Integer> contenders() {
        return present.stream()
                .filter(person -> present.stream().noneMatch(other -> isOutOfReach(other, person)))
                .toList();
    }

    /** A match can be won by any margin, so that decides only between two who have no more to play. */
    private boolean isOutOfReach(int leader, int chaser) {
        long chances = open.stream().filter(pair -> pair.has(chaser)).count();
        boolean bothAreDone = chances == 0 && open.stream().noneMatch(pair -> pair.has(leader));
        return bothAreDone
                ? bestFirst().compare(leader, chaser) < 0
                : merit(leader).points()
                        > merit(chaser).plus(Merit.of(chances, 0, 0)).points();
    }

    @Override
    public Comparator<Integer> bestFirst() {
        return Comparator.<Integer, Boolean>comparing(person -> !present.contains(person))
                .thenComparing(this::merit);
    }

    private Merit merit(int person) {
        return resultsOf(person).map(Merit::of).reduce(new Merit(0, 0), Merit::plus);
    }
}
