package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static sps.core.Plays.transcript;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sps.core.Tables;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class LuckTest {
    private static final double PERCENT = 1e-7;

    /** The player sees the opponent's shape in a share of the rounds, and then wins. */
    private static Transcript played(Rules rules, int rounds, double peeks, long seed) {
        Random random = new Random(seed);
        List<Shape> faced = random.ints(rounds, 0, rules.shapes().size())
                .mapToObj(rules.shapes()::get)
                .toList();
        List<Shape> own = faced.stream()
                .map(shape -> random.nextDouble() < peeks ? rules.counters(shape) : rules.shapes())
                .map(shapes -> shapes.get(random.nextInt(shapes.size())))
                .toList();
        return Transcript.of(rules, own, faced);
    }

    private static int lead(Transcript match) {
        return match.rounds().stream()
                .mapToInt(round -> round.outcome().payoff())
                .sum();
    }

    private static double enumerated(Rules rules, List<Round> rounds, int needed) {
        if (rounds.isEmpty()) {
            return needed <= 0 ? 1 : 0;
        }
        return rules.shapes().stream()
                .mapToDouble(shape -> rules.bestMix().get(shape)
                        * enumerated(
                                rules,
                                rounds.subList(1, rounds.size()),
                                needed
                                        - rules.outcome(shape, rounds.get(0).opponent())
                                                .payoff()))
                .sum();
    }

    @Property(seed = "1", tries = 200)
    void agreesWithTryingEverySequence(
            @ForAll(supplier = Tables.class) Rules rules, @ForAll @IntRange(max = 4) int rounds, @ForAll long seed) {
        Transcript match = played(rules, rounds, 0.3, seed);
        for (Transcript side : List.of(match, match.opposite())) {
            assertThat(Review.of(List.of(side)).luck())
                    .isCloseTo(enumerated(rules, side.rounds(), lead(side)), withinPercentage(PERCENT));
        }
    }

    @Property(seed = "2", tries = 40)
    void agreesWithAddingRoundByRoundFarIntoTheTailAndAcrossTables(
            @ForAll(supplier = Tables.class) Rules one,
            @ForAll(supplier = Tables.class) Rules other,
            @ForAll long seed) {
        double peeks = Math.pow(new Random(seed).nextDouble(), 4);
        List<Transcript> matches = List.of(played(one, 150, peeks, seed), played(other, 100, peeks, seed));
        int level = 251;
        double[] chances = new double[2 * level + 1];
        chances[level] = 1;
        for (Transcript match : matches) {
            List<Shape> shapes = match.rules().shapes();
            for (Round round : match.rounds()) {
                double[] next = new double[chances.length];
                for (Shape shape : shapes) {
                    int payoff = match.rules().outcome(shape, round.opponent()).payoff();
                    for (int lead = 1; lead < next.length - 1; lead++) {
                        next[lead + payoff] +=
                                chances[lead] * match.rules().bestMix().get(shape);
                    }
                }
                chances = next;
            }
        }
        int lead = level + matches.stream().mapToInt(LuckTest::lead).sum();
        assertThat(Review.of(matches).luck())
                .isCloseTo(Arrays.stream(chances, lead, chances.length).sum(), withinPercentage(PERCENT));
    }

    @Example
    void winningEveryRoundIsAThirdForEach() {
        Review review = Review.of(List.of(transcript("P".repeat(500), "S".repeat(500))));
        assertThat(review.luck()).isCloseTo(Math.pow(3, -500), withinPercentage(PERCENT));
        assertThat(review.describeLuck()).endsWith("less than once in a million tries.");
    }

    @Example
    void aLevelRecordOf300000RoundsIsHalfAndHalfTheChanceOfBeingLevel() {
        int rounds = 300_000;
        double level = 1 / Math.sqrt(2 * Math.PI * rounds * 2 / 3);
        assertThat(Review.of(List.of(transcript("S".repeat(rounds), "S".repeat(rounds))))
                        .luck())
                .isCloseTo(0.5 + level / 2, withinPercentage(1e-5));
    }
}
