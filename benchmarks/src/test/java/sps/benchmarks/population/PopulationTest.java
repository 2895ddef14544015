package sps.benchmarks.population;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.arena.Entrant;
import sps.core.arena.Pairing;
import sps.core.arena.Results;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.rules.Rules;

class PopulationTest {
    private static final Arena STANDARD = new Arena(Rules.named("standard"));

    @ParameterizedTest
    @EnumSource
    void aSeedDrawsOneOpponentAndOtherSeedsDrawOthers(Family family) {
        assertThat(moves(family, 1)).isEqualTo(moves(family, 1));
        assertThat(LongStream.range(0, 10).mapToObj(seed -> moves(family, seed)).distinct())
                .hasSizeGreaterThan(family == Family.PLAIN_TABLES ? 2 : 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "lizard-spock", "well"})
    void theChampionBeatsEveryFamily(String table) {
        assertThat(pairings(table, 12, Bots::champion))
                .allSatisfy(pairing -> assertThat(pairing.meanReturn().value()).isGreaterThan(15));
    }

    @Test
    void noFamilySeesTheShapeThatItIsAboutToMeet() {
        // Four standard errors of four matches.
        assertThat(pairings("standard", 4, ChoiceSource::seeded))
                .allSatisfy(pairing -> assertThat(pairing.meanReturn().value()).isBetween(-52.0, 52.0));
    }

    private static List<Pairing> pairings(String table, int draws, LongFunction<ChoiceSource> player) {
        Results results = Population.play(Rules.named(table), 1, draws, Entrant.of("player", player));
        List<Pairing> pairings = results.pairings().stream()
                .filter(pairing -> pairing.player().equals("player"))
                .toList();
        assertThat(pairings).hasSameSizeAs(Family.values()).allMatch(pairing -> pairing.forfeits() == 0);
        return pairings;
    }

    private static List<Integer> moves(Family family, long seed) {
        Bot bot = family.draw(new Dice(STANDARD, seed));
        Dice other = new Dice(STANDARD, 0);
        return IntStream.range(0, 100)
                .mapToObj(round -> {
                    int shape = bot.choose();
                    bot.see(shape, other.shape());
                    return shape;
                })
                .toList();
    }
}
