package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sps.core.Tables;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.records.NamedRules;
import sps.core.rules.Rules;

class StandingsLawsTest {
    private static List<Standing> evening(Rules rules, long seed, int players) {
        Random random = new Random(seed);
        Host host = Host.open(
                Setup.of("classic").withTable(NamedRules.of("any", rules)).with(Setup.Part.SEED, "" + seed));
        for (int i = 0; i < players; i++) {
            Sitting match = host.seat("");
            while (!match.isOver() && random.nextInt(40) > 0) {
                match.play(rules.shapes().get(random.nextInt(rules.shapes().size())));
            }
            match.quit();
        }
        return host.standings();
    }

    /** Margin first, then points, as one number. */
    private static long merit(Standing row) {
        return 100 * (row.score().points() - row.score().opponentPoints())
                + row.score().points();
    }

    @Property(seed = "1")
    void standingsAreRankedAndMarkedRightly(
            @ForAll(supplier = Tables.class) Rules rules, @ForAll long seed, @ForAll @IntRange(max = 25) int players) {
        List<Standing> standings = evening(rules, seed, players);
        List<Standing> finished =
                standings.stream().filter(row -> row.result().isPresent()).toList();
        assertThat(standings).hasSize(players);
        assertThat(standings.subList(0, finished.size())).isEqualTo(finished);
        assertThat(finished).isSortedAccordingTo((a, b) -> Long.compare(merit(b), merit(a)));
        for (Standing row : finished) {
            long better =
                    finished.stream().filter(other -> merit(other) > merit(row)).count();
            assertThat(row.rank()).hasValue((int) better + 1);
            assertThat(row.isBest()).isEqualTo(better == 0);
            assertThat(row.isWorst()).isEqualTo(finished.stream().noneMatch(other -> merit(other) < merit(row)));
        }
        assertThat(standings.subList(finished.size(), players))
                .noneMatch(row -> row.isBest() || row.isWorst() || row.rank().isPresent());
    }

    @Example
    void twentyThousandPlayersAreAllListed() {
        List<Standing> standings = evening(Game.classic().rules(), 1, 20_000);
        assertThat(standings.stream().map(Standing::name).distinct()).hasSize(20_000);
        assertThat(standings.stream()
                        .filter(Standing::isBest)
                        .map(StandingsLawsTest::merit)
                        .distinct())
                .containsExactly(1011L);
    }
}
