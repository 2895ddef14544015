package sps.core.competition;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sps.core.game.Standing;
import sps.core.game.table.Rows;
import sps.core.rules.InvalidInputException;

/**
 * Everybody meets everybody once, and those who are then level at the top may do so again, in play-offs.
 *
 * @param matches the draw, in the order of play. A leaver's open matches stay in it, in case they come back.
 */
record League(List<String> people, Set<String> gone, List<Fixture> matches) implements Format {

    /** Returns the league of a stored draw; empty unless all who are there meet once in each of their stages. */
    static Optional<Format> of(List<String> people, Set<String> gone, List<Fixture> matches) {
        League league = new League(people, gone, matches);
        return league.stages().stream().allMatch(Stage::isComplete) ? Optional.of(league) : Optional.empty();
    }

    private int playOffs() {
        return matches.stream().mapToInt(Fixture::playOff).max().orElse(0);
    }

    /** Lists the league itself, and then each play-off, but for any that leavers have left without a match or without anybody. */
    private List<Stage> stages() {
        Map<Integer, List<Fixture>> byStage = new TreeMap<>(Map.of(0, List.of()));
        byStage.putAll(matches.stream().collect(groupingBy(Fixture::playOff)));
        List<Stage> stages = new ArrayList<>();
        byStage.forEach((playOff, own) -> {
            List<String> members = people.stream()
                    .filter(name -> playOff == 0 || own.stream().anyMatch(match -> match.has(name)))
                    .toList();
            boolean isContested = own.stream().anyMatch(match -> !match.isOpen() || isReady(match));
            if (playOff == 0 || (isContested && !gone.containsAll(members))) {
                stages.add(new Stage(members, gone, own));
            }
        });
        return stages;
    }

    private boolean isReady(Fixture match) {
        return match.isOpen() && !gone.contains(match.first()) && !gone.contains(match.second());
    }

    @Override
    public List<Fixture> ready() {
        return matches(this::isReady);
    }

    @Override
    public int matchesLeft() {
        return ready().size();
    }

    @Override
    public League withResult(Fixture result) {
        List<Fixture> draw = new ArrayList<>(matches);
        draw.replaceAll(match -> match.isSameAs(result) ? result : match);
        return new League(people, gone, draw);
    }

    /** A play-off that has no result yet goes with it. */
    @Override
    public Optional<Format> withoutResult(Fixture result) {
        if (results().stream().anyMatch(match -> match.playOff() > result.playOff())) {
            return Optional.empty();
        }
        League upToIt = new League(people, gone, matches(match -> match.playOff() <= result.playOff()));
        return Optional.of(upToIt.withResult(result.reopened()).withoutPassersBy());
    }

    League withPlayOff() {
        List<Fixture> draw = new ArrayList<>(matches);
        draw.addAll(OrderOfPlay.among(contenders(), playOffs() + 1));
        return new League(people, gone, draw);
    }

    @Override
    public Format without(String name) {
        League after = new League(people, goneAfter(name), matches).withoutPassersBy();
        return after.matchesLeft() < matchesLeft() ? after.reordered() : after;
    }

    @Override
    public Format with(String name) {
        List<Fixture> own = matches(match -> match.playOff() == 0 && match.has(name));
        List<Fixture> draw = new ArrayList<>(matches);
        present().stream()
                .filter(other -> own.stream().noneMatch(match -> match.has(other)))
                .forEach(other -> draw.add(new Fixture(other, name, 0)));
        League after = gone.contains(name)
                ? new League(people, goneAfter(name), draw)
                : new League(Stream.concat(people.stream(), Stream.of(name)).toList(), gone, draw);
        if (playOffs() > 0 && after.ready().stream().map(Fixture::playOff).anyMatch(stage -> stage < playOffs())) {
            throw new InvalidInputException(name + " cannot join now: the play-off has begun.");
        }
        return after.reordered();
    }

    /** Whoever went without having played was never there. */
    private League withoutPassersBy() {
        Set<String> never = new HashSet<>(gone);
        results().forEach(match -> never.removeIf(match::has));
        return new League(
                people.stream().filter(not(never::contains)).toList(),
                gone.stream().filter(not(never::contains)).collect(toSet()),
                matches(match -> !never.contains(match.first()) && !never.contains(match.second())));
    }

    private League reordered() {
        List<Fixture> draw = new ArrayList<>(OrderOfPlay.after(results(), ready()));
        draw.addAll(matches(match -> match.isOpen() && !isReady(match)));
        return new League(people, gone, draw);
    }

    @Override
    public boolean counts(Fixture result) {
        return stages().stream().anyMatch(stage -> stage.counts(result));
    }

    @Override
    public List<String> contenders() {
        List<Stage> stages = stages();
        return stages.get(stages.size() - 1).contenders();
    }

    /** A play-off that is given up undecided leaves its people level, as if they had declined it. */
    private List<Stage> deciding(boolean isOver) {
        List<Stage> stages = stages();
        boolean givenUp =
                isOver && stages.size() > 1 && !stages.get(stages.size() - 1).isDecided();
        return stages.subList(0, stages.size() - (givenUp ? 1 : 0));
    }

    /** Nobody wins who could still have been caught, or who has won no match. */
    @Override
    public List<String> winners() {
        List<Stage> stages = deciding(true);
        Stage last = stages.get(stages.size() - 1);
        Predicate<String> hasWon =
                name -> stages.stream().anyMatch(stage -> stage.row(name).won() > 0);
        return last.isDecided() ? last.contenders().stream().filter(hasWon).toList() : List.of();
    }

    /** The rows hold the league's own matches. People rank by the last stage that they reached, and then within it. */
    @Override
    public List<Standing> table(boolean isOver) {
        List<Stage> stages = deciding(isOver);
        Comparator<String> bestFirst = (one, other) -> stages.stream()
                .filter(stage -> stage.has(one) || stage.has(other))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .compare(one, other);
        Stream<String> leaversLast = people.stream().sorted(Comparator.comparing(gone::contains));
        return Rows.ranked(
                leaversLast.map(stages.get(0)::row).toList(),
                row -> Rows.hasAResult(row) && !gone.contains(row.name()),
                Comparator.comparing(Standing::name, bestFirst));
    }
}
