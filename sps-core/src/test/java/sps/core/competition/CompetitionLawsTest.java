package sps.core.competition;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sps.core.game.Standing;
import sps.core.play.Score;
import sps.core.rules.InvalidInputException;

/** Each law is checked after every step of a story: results in any order, taken back, comings and goings, and saving. */
class CompetitionLawsTest {
    private record Move(Competition before, String kind, String name, Competition after) {}

    private static List<String> names(int people) {
        return IntStream.range(0, people).mapToObj(number -> "P" + number).toList();
    }

    private static Competition withAnyResult(Competition c, Fixture match, Random random) {
        int own = random.nextInt(4);
        int other = random.nextInt(4);
        return own == other && (c.bracket().isPresent() || match.playOff() > 0 || random.nextBoolean())
                ? c.withWinner(match, random.nextBoolean() ? match.first() : match.second())
                : c.withResult(match, new Score(own, 0, other, own, other));
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    private static List<Move> story(Competition start, long seed) {
        Random random = new Random(seed);
        List<String> everybody = names(start.present().size() + 2);
        List<Move> moves = new ArrayList<>();
        Competition c = start;
        for (int step = 0; step < 150 && !(c.isOver() && random.nextInt(3) == 0); step++) {
            String name = any(everybody, random);
            String kind = List.of("back", "moves", "moves", "saved", "play", "play", "play", "play", "play")
                    .get(random.nextInt(9));
            Competition before = c;
            try {
                c = switch (kind) {
                    case "back" -> c.results().isEmpty() ? c : c.withoutResult(any(c.results(), random));
                    case "moves" -> c.present().contains(name) ? c.without(name) : c.with(name);
                    case "saved" -> Competition.resume(c.save());
                    default ->
                        !c.ready().isEmpty()
                                ? withAnyResult(c, any(c.ready(), random), random)
                                : c.isOver() ? c : c.withPlayOff();
                };
            } catch (IllegalStateException | InvalidInputException refused) {
                assertThat(refused).hasMessageFindingMatch("a later match depends|cannot come back|[cC]an(not)? join");
            }
            moves.add(new Move(before, kind, name, c));
        }
        return moves;
    }

    private static List<Move> story(boolean isKnockout, int people, long seed) {
        return story(isKnockout ? Competition.knockout(names(people)) : Competition.league(names(people)), seed);
    }

    private static Set<String> opponents(Competition c, String name, Predicate<Fixture> wanted) {
        return c.results().stream()
                .filter(match -> match.playOff() == 0 && match.has(name) && wanted.test(match))
                .map(match -> match.seenBy(name).second())
                .collect(toSet());
    }

    @Property(seed = "1", tries = 150)
    void inALeagueAllWithAPlaceAreJudgedAgainstTheSameOpponents(
            @ForAll @IntRange(min = 2, max = 6) int people, @ForAll long seed) {
        for (Move move : story(false, people, seed)) {
            Competition c = move.after;
            Set<String> yardsticks = c.table().stream()
                    .map(Standing::name)
                    .filter(name -> c.present().contains(name)
                            || opponents(c, name, match -> true).containsAll(c.present()))
                    .collect(toSet());
            for (Standing row : c.table()) {
                if (!c.present().contains(row.name())) {
                    assertThat(row.rank()).isEmpty();
                    continue;
                }
                Set<String> counted = opponents(c, row.name(), c::counts);
                Set<String> judgedAgainst = new HashSet<>(counted);
                c.ready().stream()
                        .filter(match -> match.has(row.name()))
                        .forEach(match -> judgedAgainst.addAll(List.of(match.first(), match.second())));
                judgedAgainst.add(row.name());
                assertThat(judgedAgainst).isEqualTo(yardsticks);
                assertThat(counted).as("no walkovers").hasSize((int) (row.won() + row.drawn() + row.lost()));
            }
        }
    }

    @Property(seed = "2", tries = 300)
    void whoeverBeatsAllWhoAreThereWins(@ForAll @IntRange(min = 2, max = 5) int people, @ForAll long seed) {
        for (Move move : story(false, people, seed)) {
            Competition c = move.after;
            boolean hasAPlayOff =
                    Stream.concat(c.results().stream(), c.ready().stream()).anyMatch(match -> match.playOff() > 0);
            for (String name : c.present().size() < 2 || hasAPlayOff ? List.<String>of() : c.present()) {
                Set<String> beaten =
                        new HashSet<>(opponents(c, name, match -> match.winner().equals(Optional.of(name))));
                beaten.add(name);
                if (beaten.containsAll(c.present())) {
                    assertThat(c.ended().winners()).containsExactly(name);
                    assertThat(c.placeOf(name)).hasValue(1);
                }
            }
        }
    }

    @Property(seed = "3", tries = 100)
    void somebodyWhoGoesWithoutHavingPlayedWasNeverThere(
            @ForAll boolean isKnockout, @ForAll @IntRange(min = 2, max = 9) int people, @ForAll long seed) {
        for (Move move : story(isKnockout, people, seed)) {
            Competition c = move.after;
            Set<String> shown = new HashSet<>(c.present());
            c.results().forEach(match -> shown.addAll(List.of(match.first(), match.second())));

            assertThat(c.table()).map(Standing::name).containsExactlyInAnyOrderElementsOf(shown);
            assertThat(c.bracket().stream()
                            .flatMap(bracket -> bracket.rounds().stream())
                            .flatMap(List::stream)
                            .flatMap(meeting -> Stream.of(meeting.first(), meeting.second()))
                            .flatMap(Optional::stream))
                    .isSubsetOf(shown);
        }
    }

    @Property(seed = "4", tries = 150)
    void inAKnockoutAPlaceIsTheRoundReachedAndGoingHomeMovesNobody(
            @ForAll @IntRange(min = 2, max = 20) int people, @ForAll long seed) {
        for (Move move : story(true, people, seed)) {
            Competition c = move.after;
            List<List<Bracket.Meeting>> rounds = c.bracket().orElseThrow().rounds();
            for (List<Bracket.Meeting> round : rounds) {
                round.forEach(meeting -> meeting.loser()
                        .ifPresent(loser -> assertThat(c.placeOf(loser)).hasValue(round.size() + 1)));
            }
            for (Standing row : move.kind.equals("moves") && !c.present().contains(move.name)
                    ? move.before.table()
                    : List.<Standing>of()) {
                // Only somebody who won by the other finalist's going, and then goes too, is no longer first.
                if (row.rank().isPresent() && !(row.isBest() && row.name().equals(move.name))) {
                    assertThat(c.placeOf(row.name())).isEqualTo(row.rank());
                }
            }
            assertThat(c.matchesLeft() == 0).isEqualTo(c.ready().isEmpty()).isEqualTo(c.isOver());
        }
    }

    @Property(seed = "5", tries = 150)
    void aLeaverNeverAdvancesAndCanComeStraightBack(
            @ForAll @IntRange(min = 2, max = 20) int people, @ForAll long seed) {
        for (Move move : story(true, people, seed)) {
            Competition c = move.after;
            if (move.kind.equals("moves") && move.before.present().contains(move.name)) {
                assertThat(c.with(move.name)).isEqualTo(move.before);
            }
            for (Standing row : c.table()) {
                if (!c.present().contains(row.name())) {
                    int lastPlayedIn = c.bracket().orElseThrow().rounds().stream()
                            .filter(round -> round.stream()
                                    .anyMatch(meeting -> meeting.match()
                                            .filter(match -> match.has(row.name()))
                                            .isPresent()))
                            .mapToInt(List::size)
                            .min()
                            .orElseThrow();
                    assertThat(row.rank().orElseThrow())
                            .isEqualTo(row.lost() > 0 ? lastPlayedIn + 1 : lastPlayedIn / 2 + 1);
                }
            }
        }
    }

    @Property(seed = "6", tries = 100)
    void savedTextHoldsItWholeWithItsDraw(
            @ForAll boolean isKnockout, @ForAll @IntRange(min = 2, max = 10) int people, @ForAll long seed) {
        for (Move move : story(isKnockout, people, seed)) {
            for (Competition c : List.of(move.after, move.after.ended())) {
                Competition resumed = Competition.resume(c.save());
                assertThat(resumed).isEqualTo(c).hasSameHashCodeAs(c);
                assertThat(resumed.ready()).isEqualTo(c.ready());
            }
        }
    }

    @Property(seed = "7", tries = 100)
    void resultsComeInAnyOrderOnlyOnceAndCanBeTakenBack(
            @ForAll boolean isKnockout, @ForAll @IntRange(min = 2, max = 10) int people, @ForAll long seed) {
        Random random = new Random(seed);
        for (Move move : story(isKnockout, people, seed)) {
            Competition c = move.after;
            if (!c.ready().isEmpty()) {
                Fixture one = any(c.ready(), random);
                Fixture other = any(c.ready(), random);
                Competition after = c.withWinner(one, one.first());

                assertThat(after.withoutResult(one)).isEqualTo(c);
                assertThatIllegalStateException().isThrownBy(() -> after.withWinner(one.opposite(), one.second()));
                if (!one.equals(other)) {
                    assertThat(after.withWinner(other, other.second()))
                            .isEqualTo(c.withWinner(other, other.second()).withWinner(one, one.first()));
                }
            }
        }
    }

    @Property(seed = "8", tries = 40)
    void inALargeLeagueEachPairMeetsOnceAndNobodyPlaysTwiceRunning(@ForAll @IntRange(min = 9, max = 48) int people) {
        List<Fixture> order = Competition.league(names(people)).ready();

        assertThat(order)
                .map(match -> Set.of(match.first(), match.second()))
                .hasSize(people * (people - 1) / 2)
                .doesNotHaveDuplicates();
        assertThat(IntStream.range(1, order.size()))
                .noneMatch(place -> order.get(place).shares(order.get(place - 1)));
    }
}
