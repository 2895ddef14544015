package sps.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.rules.Rules;

/** Figures that SciPy 1.10 computed from the round logs of the same tournaments. */
class SciPyTest {
    private static final String NEARLY_ROCK = "script:" + "rock,".repeat(9) + "paper";
    private static final String LEANING = "mix:rock=40,paper=30,scissors=30";
    private static final String CYCLE = "script:rock,paper,scissors";
    private static final Map<String, List<String>> FIELDS = Map.of(
            "steady", List.of("script:rock", NEARLY_ROCK, "script:paper", CYCLE),
            "mixed", List.of("script:rock", NEARLY_ROCK, LEANING, CYCLE),
            "varied", List.of(LEANING, "mix:rock=1,paper=3,scissors=1", "script:rock", NEARLY_ROCK),
            "forfeited", List.of("flaky", "script:rock", LEANING, CYCLE));

    private static Entrant entrant(String spec) {
        return !spec.equals("flaky")
                ? Entrant.of(
                        spec,
                        seed -> Opponent.parse(spec).source(Game.quick().withRules(Rules.named("standard")), seed))
                : Entrant.of(
                        spec,
                        seed -> past -> past.rounds() == 1 && seed % 3 == 0
                                ? null
                                : past.rules().shape("paper"));
    }

    private static void assertIs(Estimate estimate, String expected) {
        assertThat(DoubleStream.of(estimate.value(), estimate.standardError(), estimate.low(), estimate.high())
                        .filter(figure -> !Double.isNaN(figure))
                        .toArray())
                .containsExactly(
                        Stream.of(expected.split(" "))
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(1e-4));
    }

    /** Each is a value, its standard error and its interval. A forfeit leaves the interval out. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            steady    |   2 | -50 0 -50 -50                    | 100 0 100 100                 | -5.5 0 -5.5 -5.5
            steady    |   3 | -50 0 -50 -50                    | 100 0 100 100                 | -5.5 0 -5.5 -5.5
            steady    | 100 | -50 0 -50 -50                    | 100 0 100 100                 | -5.5 0 -5.5 -5.5
            mixed     |   2 | -4.5 6 -80.7372 71.7372          | 9 12 0 161.4745               | -2.25 12.75 -77.1379 72.6379
            mixed     |   3 | 3.1667 8.4130 -33.0313 39.3647   | 0 0 0 66.0627                 | -4.5 14.5364 -46.6543 37.6543
            mixed     | 100 | 1.095 0.9683 -0.8263 3.0163      | 0 0 0 1.6525                  | -5.24 1.5115 -8.2213 -2.2587
            varied    |   2 | 4.75 0.75 -4.7797 14.2797        | -3 0 -3 12.5593               | -31 2.1506 -40.2532 -21.7468
            varied    |   3 | 4.5 0.5528 2.9192 6.0808         | -2.3333 0.6667 -6.4702 0.5351 | -30.1667 2.273 -37.2941 -23.0392
            varied    | 100 | -0.255 0.5692 -1.3776 0.8676     | 0.51 0.7719 -1.2469 2.0417    | -38.215 0.793 -39.774 -36.656
            forfeited |   2 | -44.25 39.5956                   | 49.5 50.5                     | -47.75 40.2997
            forfeited |   3 | -62.8333 26.3971                 | 66.3333 33.6667               | -64 26.8514
            forfeited | 100 | -83.84 2.5192                    | 98.99 1.01                    | -83.46 2.5484
            """)
    void theFirstBotsFiguresAgree(
            String field, int matches, String populationReturn, String exploitability, String difference) {
        Tournament.Builder builder =
                Tournament.builder().compare().seed(1).matches(matches).rounds(field.equals("mixed") ? 1000 : 100);
        FIELDS.get(field).forEach(spec -> builder.add(entrant(spec)));

        Results results = builder.build().run();

        Placing first = results.ranking().stream()
                .filter(placing -> placing.label().equals(results.labels().get(0)))
                .findAny()
                .orElseThrow();
        assertIs(first.populationReturn(), populationReturn);
        assertIs(first.exploitability(), exploitability);
        assertIs(results.comparison().orElseThrow().difference(), difference);
    }
}
