package sps.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.arena.Field.dice;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.internal.StudentT;

class EstimateTest {
    private static Estimate of(long... returns) {
        Account account = new Account("any");
        Arrays.stream(returns).forEach(account::add);
        return account.meanReturn();
    }

    @ParameterizedTest
    @CsvSource({"1,0.05,12.706", "2,0.05,4.303", "5,0.05,2.571", "19,0.05,2.093", "10,0.01,3.169", "1e9,0.05,1.960"})
    void criticalValuesAreThoseOfTheTables(double freedom, double miss, double expected) {
        assertThat(StudentT.criticalValue(freedom, miss)).isCloseTo(expected, within(0.0005));
    }

    @Test
    void aMeanHasItsStandardErrorAndInterval() {
        Estimate estimate = of(2, 4, 4, 4, 5, 5, 7, 9);
        assertThat(estimate.standardError()).isCloseTo(Math.sqrt(32.0 / 7 / 8), within(1e-12));
        assertThat(estimate).hasToString("5.00 (3.21 to 6.79)");
    }

    @Test
    void errorsOfAMeanOfMeansAddInSquares() {
        Estimate mean = Estimate.meanOf(List.of(of(-3, 3), of(6, 14)));
        assertThat(mean.value()).isEqualTo(5);
        assertThat(mean.standardError()).isCloseTo(2.5, within(1e-12));
    }

    @Test
    void oneMatchGivesNoInterval() {
        List<Estimate> parts = List.of(of(7), of(1, 3));
        assertThat(List.of(of(7), Estimate.meanOf(parts), Estimate.negatedLowestOf(parts)))
                .noneMatch(Estimate::hasInterval)
                .extracting(Estimate::toString)
                .containsExactly("7.00", "4.50", "-2.00");
    }

    @Test
    void steadyReturnsGiveAnIntervalOfNoWidth() {
        List<Estimate> parts = List.of(of(0, 0), of(4, 4));
        assertThat(Estimate.meanOf(parts)).hasToString("2.00 (2.00 to 2.00)");
        assertThat(Estimate.negatedLowestOf(parts)).hasToString("0.00 (0.00 to 0.00)");
    }

    /** Among random bots both figures are truly 0. */
    @Test
    @Tag("slow")
    void intervalsHoldTheTruthNineteenTimesInTwenty() {
        Tournament.Builder builder = Field.of().gauntlet().rounds(50).threads(1);
        for (int entrant = 0; entrant < 12; entrant++) {
            builder.add(dice());
        }
        int returns = 0;
        int exploitabilities = 0;
        for (int seed = 0; seed < 400; seed++) {
            Placing first = builder.seed(seed).build().run().ranking().stream()
                    .filter(placing -> placing.label().equals("dice"))
                    .findAny()
                    .orElseThrow();
            returns += holdsZero(first.populationReturn()) ? 1 : 0;
            exploitabilities += holdsZero(first.exploitability()) ? 1 : 0;
        }
        assertThat(returns).isBetween(368, 392);
        assertThat(exploitabilities).isBetween(368, 398);
    }

    private static boolean holdsZero(Estimate estimate) {
        return estimate.low() <= 0 && estimate.high() >= 0;
    }

    @Provide
    Arbitrary<List<Estimate>> pairings() {
        // So few values that many pairings are steady.
        return Arbitraries.longs()
                .between(-1, 1)
                .list()
                .ofMinSize(2)
                .ofMaxSize(5)
                .map(returns -> of(returns.stream().mapToLong(Long::longValue).toArray()))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    private static List<Estimate> figuresOf(List<Estimate> pairings) {
        List<Estimate> differences =
                pairings.stream().map(own -> own.minus(of(3, 3))).toList();
        return List.of(Estimate.meanOf(pairings), Estimate.meanOf(differences), Estimate.negatedLowestOf(pairings));
    }

    @Property(seed = "1", tries = 300)
    void noFigureIsNaNAndASteadyOpponentNeverRaisesTheMultiplier(@ForAll("pairings") List<Estimate> pairings) {
        // An easy one, so that the hardest stays who it was.
        List<Estimate> more =
                Stream.concat(pairings.stream(), Stream.of(of(99, 99))).toList();

        assertThat(figuresOf(more)).zipSatisfy(figuresOf(pairings), (after, before) -> {
            assertThat(List.of(after.value(), after.standardError(), after.low(), after.high()))
                    .allMatch(Double::isFinite);
            assertThat((after.high() - after.low()) * before.standardError())
                    .isLessThanOrEqualTo((before.high() - before.low()) * after.standardError() + 1e-9);
        });
    }
}
