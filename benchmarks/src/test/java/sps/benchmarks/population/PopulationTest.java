package sps.benchmarks.population;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.arena.Entrant;
import sps.core.arena.Pairing;
import sps.core.arena.Results;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.rules.Rules;

class PopulationTest {
    @ParameterizedTest
    @EnumSource
    void aSeedDrawsOneOpponentAndOtherSeedsDrawOthers(Family family) {
        assertThat(moves(family, 1)).isEqualTo(moves(family, 1));
        assertThat(LongStream.range(0, 10).mapToObj(seed -> moves(family, seed)).distinct())
                .hasSizeGreaterThan(7);
    }

    @ParameterizedTest
    @CsvSource({"rock, scissors", "paper, rock", "scissors, paper"})
    void botsNumberTheShapesAsTheTableDoes(String winner, String loser) {
        Rules rules = Rules.named("standard");

        assertThat(Bot.payoff(rules.shape(winner).index(), rules.shape(loser).index()))
                .isEqualTo(1);
        assertThat(Bot.payoff(rules.shape(loser).index(), rules.shape(winner).index()))
                .isEqualTo(-1);
    }

    @Test
    void noFamilySeesTheShapeThatItIsAboutToMeet() {
        // Four standard errors of four matches.
        assertThat(pairings(4, ChoiceSource::seeded))
                .allSatisfy(pairing -> assertThat(pairing.meanReturn().value()).isBetween(-52.0, 52.0));
    }

    @Test
    void theChampionBeatsEveryFamily() {
        assertThat(pairings(12, Bots::champion))
                .allSatisfy(pairing -> assertThat(pairing.meanReturn().value()).isGreaterThan(15));
    }

    private static List<Pairing> pairings(int draws, LongFunction<ChoiceSource> player) {
        Results results = Population.play(1, draws, Entrant.of("player", player));
        List<Pairing> pairings = results.pairings().stream()
                .filter(pairing -> pairing.player().equals("player"))
                .toList();
        assertThat(pairings).hasSameSizeAs(Family.values()).allMatch(pairing -> pairing.forfeits() == 0);
        return pairings;
    }

    private static List<Integer> moves(Family family, long seed) {
        Bot bot = family.draw(new Dice(seed));
        Dice other = new Dice(0);
        return IntStream.range(0, 100)
                .mapToObj(round -> {
                    int shape = bot.choose();
                    bot.see(shape, other.shape());
                    return shape;
                })
                .toList();
    }
}
