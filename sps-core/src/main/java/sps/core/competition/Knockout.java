package sps.core.competition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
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
        Knockout fitting = new Knockout(people, gone, new Tree(people, gone, results).results());
        return Optional.<Format>of(fitting).filter(whole -> whole.matches().size() == results.size());
    }

    private Tree tree() {
        return new Tree(people, gone, matches);
    }

    Bracket bracket() {
        return tree().bracket(name -> !wasNeverThere(name));
    }

    @Override
    public List<Fixture> ready() {
        return tree().ready();
    }

    @Override
    public int matchesLeft() {
        return Math.max(0, contenders().size() - 1);
    }

    @Override
    public Format withResult(Fixture result) {
        return of(
                        people,
                        gone,
                        Stream.concat(matches.stream(), Stream.of(result)).toList())
                .orElseThrow();
    }

    @Override
    public Optional<Format> withoutResult(Fixture result) {
        return tree().isPlayedOnFrom(result)
                ? Optional.empty()
                : of(
                        people,
                        gone,
                        matches.stream().filter(match -> !match.equals(result)).toList());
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
        Tree tree = tree();
        List<String> stillIn = isOver ? List.of() : contenders();
        List<String> shown =
                people.stream().filter(name -> !wasNeverThere(name)).toList();
        int worst = shown.stream().mapToInt(tree::placeOf).max().orElse(0);
        List<Standing> rows = new ArrayList<>();
        for (String name : shown) {
            Standing row = Rows.empty(name);
            for (Fixture match : matches) {
                row = match.has(name) ? match.addedTo(row) : row;
            }
            rows.add(stillIn.contains(name) ? row : Rows.placed(row, tree.placeOf(name), tree.placeOf(name) == worst));
        }
        rows.sort(Comparator.comparingInt(row -> row.rank().orElse(0)));
        return List.copyOf(rows);
    }
}
