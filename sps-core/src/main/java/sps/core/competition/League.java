package sps.core.competition;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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
    static League among(List<String> people) {
        return new League(people, Set.of(), OrderOfPlay.among(people, 0));
    }

    /** Returns the league of a stored draw; empty unless all who are there meet once in each of their stages. */
    static Optional<Format> of(List<String> people, Set<String> gone, List<Fixture> matches) {
        League league = new League(people, gone, matches);
        return Optional.<Format>of(league)
                .filter(whole -> league.stages().stream().allMatch(Stage::isComplete));
    }

    private int playOffs() {
        return matches.stream().mapToInt(Fixture::playOff).max().orElse(0);
    }

    /** Lists the league itself, and then each play-off, but for any that leavers have left without a match or without anybody. */
    private List<Stage> stages() {
        Map<Integer, List<Fixture>> byStage = new TreeMap<>(Map.of(0, new ArrayList<>()));
        matches.forEach(match -> byStage.computeIfAbsent(match.playOff(), first -> new ArrayList<>())
                .add(match));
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
        return matches.stream().filter(this::isReady).toList();
    }

    @Override
    public int matchesLeft() {
        return ready().size();
    }

    @Override
    public League withResult(Fixture result) {
        return new League(
                people,
                gone,
                matches.stream()
                        .map(match -> match.isSameAs(result) ? result : match)
                        .toList());
    }

    /** A play-off that has no result yet goes with it. */
    @Override
    public Optional<Format> withoutResult(Fixture result) {
        if (results().stream().anyMatch(match -> match.playOff() > result.playOff())) {
            return Optional.empty();
        }
        List<Fixture> upToIt = matches.stream()
                .filter(match -> match.playOff() <= result.playOff())
                .toList();
        return Optional.of(
                new League(people, gone, upToIt).withResult(result.reopened()).withoutPassersBy());
    }

    League withPlayOff() {
        return new League(
                people,
                gone,
                Stream.concat(matches.stream(), OrderOfPlay.among(contenders(), playOffs() + 1).stream())
                        .toList());
    }

    @Override
    public Format without(String name) {
        League after = new League(people, goneAfter(name), matches).withoutPassersBy();
        return after.matchesLeft() < matchesLeft() ? after.reordered() : after;
    }

    @Override
    public Format with(String name) {
        List<Fixture> own = matches.stream()
                .filter(match -> match.playOff() == 0 && match.has(name))
                .toList();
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

    private League withoutPassersBy() {
        Set<String> never = gone.stream().filter(this::wasNeverThere).collect(toSet());
        return new League(
                people.stream().filter(name -> !never.contains(name)).toList(),
                gone.stream().filter(name -> !never.contains(name)).collect(toSet()),
                matches.stream()
                        .filter(match -> !never.contains(match.first()) && !never.contains(match.second()))
                        .toList());
    }

    private League reordered() {
        List<Fixture> draw = new ArrayList<>(OrderOfPlay.after(results(), ready()));
        matches.stream().filter(match -> match.isOpen() && !isReady(match)).forEach(draw::add);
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
        return last.contenders().stream()
                .filter(name -> last.isDecided()
                        && stages.stream().anyMatch(stage -> stage.row(name).won() > 0))
                .toList();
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
        return Rows.ranked(
                people.stream()
                        .sorted(Comparator.comparing(gone::contains))
                        .map(stages.get(0)::row)
                        .toList(),
                row -> Rows.hasAResult(row) && !gone.contains(row.name()),
                Comparator.comparing(Standing::name, bestFirst));
    }
}
