package sps.core.competition;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sps.core.game.Standing;
import sps.core.game.table.Rows;
import sps.core.rules.InvalidInputException;

/**
 * Whoever loses is out.
 *
 * @param matches the results alone, in the order of the bracket; the other matches follow from them
 */
record Knockout(List<String> people, Set<String> gone, List<Fixture> matches) implements Format {
    /** Returns the knockout of some results; empty unless each has its place in the bracket. */
    static Optional<Format> of(List<String> people, Set<String> gone, List<Fixture> results) {
        Stream<Fixture> placed = Tree.of(people, gone, results).matches();
        List<Fixture> won = placed.filter(match -> match.winner().isPresent()).toList();
        return won.size() == results.size() ? Optional.of(new Knockout(people, gone, won)) : Optional.empty();
    }

    Tree tree() {
        return Tree.of(people, gone, matches);
    }

    @Override
    public List<Fixture> ready() {
        return tree().matches().filter(Fixture::isOpen).toList();
    }

    @Override
    public int matchesLeft() {
        return Math.max(0, contenders().size() - 1);
    }

    @Override
    public Format withResult(Fixture result) {
        List<Fixture> more = new ArrayList<>(matches);
        more.add(result);
        return of(people, gone, more).orElseThrow();
    }

    @Override
    public Optional<Format> withoutResult(Fixture result) {
        List<Fixture> others = matches.stream().filter(not(result::equals)).toList();
        return tree().isPlayedOnFrom(result) ? Optional.empty() : of(people, gone, others);
    }

    @Override
    public Format without(String name) {
        return new Knockout(people, goneAfter(name), matches);
    }

    @Override
    public Format with(String name) {
        if (!people.contains(name)) {
            throw new InvalidInputException("Nobody can join a knockout: its bracket was drawn at the start.");
        }
        return of(people, goneAfter(name), matches)
                .orElseThrow(
                        () -> new InvalidInputException(name + " cannot come back: their opponent has played on."));
    }

    @Override
    public boolean counts(Fixture result) {
        return true;
    }

    @Override
    public List<String> contenders() {
        Set<String> out = new HashSet<>(gone);
        matches.forEach(
                match -> out.add(match.seenBy(match.winner().orElseThrow()).second()));
        return people.stream().filter(name -> !out.contains(name)).toList();
    }

    @Override
    public List<String> winners() {
        return tree().winner().stream().toList();
    }

    /** Whoever is still in has no place yet. */
    @Override
    public List<Standing> table(boolean isOver) {
        Map<String, Integer> places = tree().places();
        List<String> stillIn = isOver ? List.of() : contenders();
        int worst = places.values().stream().reduce(0, Math::max);
        List<Standing> rows = new ArrayList<>();
        for (String name : people.stream().filter(places::containsKey).toList()) {
            int place = requireNonNull(places.get(name));
            Standing row = Rows.empty(name);
            for (Fixture match : matches) {
                row = match.has(name) ? match.addedTo(row) : row;
            }
            rows.add(stillIn.contains(name) ? row : Rows.placed(row, place, place == worst));
        }
        rows.sort(Comparator.comparingInt(row -> row.rank().orElse(0)));
        return List.copyOf(rows);
    }
}
