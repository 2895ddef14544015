package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Evenings.play;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sps.core.competition.Fixture;
import sps.core.game.Standing;

class PartyLawsTest {
    private static final Setup THREE_ROUNDS =
            Setup.of("classic").with(Setup.Part.LENGTH, "rounds:3").withSaving(false);

    private static List<String> names(int people) {
        return IntStream.range(0, people).mapToObj(place -> "Guest " + place).toList();
    }

    private static Party open(List<String> names) {
        return Party.open(THREE_ROUNDS, names, Records.in(Path.of("never-written")));
    }

    /** What somebody plays depends on whom they meet, and not on when or on which side. */
    private static List<Sitting> playOut(Party party, long seed) {
        List<Sitting> matches = new ArrayList<>();
        while (!party.toCome().isEmpty()) {
            Fixture next = party.toCome().get(0);
            Random first = new Random(seed + 7919L * (next.first() + next.second()).hashCode());
            Random second = new Random(seed + 7919L * (next.second() + next.first()).hashCode());
            StringBuilder keys = new StringBuilder();
            for (int round = 0; round < 3; round++) {
                keys.append("xps".charAt(first.nextInt(3))).append("xps".charAt(second.nextInt(3)));
            }
            matches.add(play(party.seatNext(), keys.toString()));
        }
        return matches;
    }

    private static Set<String> people(Sitting match) {
        return Set.of(match.name(), match.opponent().label());
    }

    @Property(seed = "1")
    void eachPairMeetsOnceAndPlaysTwiceRunningOnlyWhereItCannotBeHelped(
            @ForAll @IntRange(min = 2, max = 8) int people) {
        List<Set<String>> pairs = playOut(open(names(people)), 0).stream()
                .map(PartyLawsTest::people)
                .toList();

        assertThat(pairs).hasSize(people * (people - 1) / 2).doesNotHaveDuplicates();
        assertThat(IntStream.range(1, pairs.size())
                        .filter(match -> !Collections.disjoint(pairs.get(match), pairs.get(match - 1))))
                .hasSize(people == 3 || people == 4 ? 2 : 0);
    }

    @Property(seed = "4")
    void nobodyWaitsLongOrFallsFarBehindInMatches(@ForAll @IntRange(min = 3, max = 8) int people) {
        Multiset<String> played = HashMultiset.create();
        Map<String, Integer> lastMatch = new HashMap<>();
        int number = 0;
        for (Fixture match : open(names(people)).toCome()) {
            number++;
            for (String name : List.of(match.first(), match.second())) {
                int satOut = number - lastMatch.getOrDefault(name, 0) - 1;
                assertThat(satOut).isLessThanOrEqualTo(people - 2);
                lastMatch.put(name, number);
                played.add(name);
            }
            IntSummaryStatistics counts =
                    names(people).stream().mapToInt(played::count).summaryStatistics();
            assertThat(counts.getMax() - counts.getMin()).isLessThanOrEqualTo(people == 6 ? 2 : 1);
        }
    }

    @Property(seed = "2", tries = 50)
    void theTableAgreesWithTheMatches(@ForAll @IntRange(min = 2, max = 8) int people, @ForAll long seed) {
        Party party = open(names(people));
        List<Sitting> matches = playOut(party, seed);
        List<Standing> rows = party.leaderboard().rows();

        assertThat(rows).extracting(Standing::name).containsExactlyInAnyOrderElementsOf(names(people));
        for (Standing row : rows) {
            List<Long> margins = matches.stream()
                    .filter(match -> people(match).contains(row.name()))
                    .map(match -> (match.name().equals(row.name()) ? 1 : -1)
                            * (match.score().points() - match.score().opponentPoints()))
                    .toList();
            assertThat(margins.stream().filter(margin -> margin > 0)).hasSize((int) row.won());
            assertThat(margins.stream().filter(margin -> margin == 0)).hasSize((int) row.drawn());
            assertThat(margins.stream().filter(margin -> margin < 0)).hasSize((int) row.lost());
            assertThat(row.margin()).isEqualTo(margins.stream().reduce(0L, Long::sum));
            assertThat(rows.stream().filter(other -> merit(other) > merit(row)))
                    .hasSize(row.rank().orElseThrow() - 1);
        }
    }

    private static double merit(Standing row) {
        return row.won() + row.drawn() / 2.0 + row.margin() / 1000.0;
    }

    @Property(seed = "3", tries = 50)
    void theOrderOfTheNamesChangesNobodysPlace(@ForAll @IntRange(min = 2, max = 8) int people, @ForAll long seed) {
        List<String> shuffled = new ArrayList<>(names(people));
        Collections.shuffle(shuffled, new Random(seed));
        Party one = open(names(people));
        Party other = open(shuffled);
        playOut(one, seed);
        playOut(other, seed);

        assertThat(other.leaderboard().rows())
                .containsExactlyInAnyOrderElementsOf(one.leaderboard().rows());
    }
}
