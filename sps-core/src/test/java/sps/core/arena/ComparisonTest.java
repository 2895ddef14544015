package sps.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static sps.core.arena.Field.STANDARD;
import static sps.core.arena.Field.always;
import static sps.core.arena.Field.dice;

import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.arena.Comparison.Verdict;
import sps.core.bots.Bots;
import sps.core.rules.InvalidInputException;

class ComparisonTest {
    /** 5% of 1,000 runs, and two standard deviations of such a count. */
    private static final long FALSE_ALARMS = 50 + 14;

    private static Comparison run(Tournament.Builder builder) {
        return builder.compare().threads(1).build().run().comparison().orElseThrow();
    }

    private static long runsWithAVerdict(int runs, LongFunction<Comparison> seeded) {
        return LongStream.rangeClosed(1, runs)
                .filter(seed -> seeded.apply(seed).verdict() != Verdict.UNCLEAR)
                .count();
    }

    /** Plays paper in a share of the rounds, and else at random; so against rock it gains that share a round. */
    private static Entrant leaning(double share) {
        return Entrant.of("leaning", seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            return past -> STANDARD.shapes().get(random.nextDouble() < share ? 1 : random.nextInt(3));
        });
    }

    @Test
    void theTwoMeetOnlyTheOthersAndScoreAsInAWholeTournament() {
        Tournament.Builder builder = Field.of(dice(), leaning(0.5), always("rock"), dice());
        Results whole = builder.build().run();
        Results compared = builder.compare().build().run();
        assertThat(compared.labels()).containsExactly("dice", "leaning", "rock", "dice#2");
        assertThat(compared.pairings().subList(0, 4))
                .extracting(Pairing::player, Pairing::opponent)
                .containsExactly(
                        tuple("dice", "rock"),
                        tuple("dice", "dice#2"),
                        tuple("leaning", "rock"),
                        tuple("leaning", "dice#2"));
        assertThat(compared.pairings()).hasSize(8);
        assertThat(compared.comparison().orElseThrow())
                .hasToString(whole.comparison().orElseThrow().toString());
    }

    @Test
    void theOpponentThatAccountsForMostComesFirst() {
        Comparison comparison = run(Field.of(always("paper"), always("rock"), always("rock"), always("scissors")));
        assertThat(comparison).hasToString("paper minus rock: -5.00 (-5.00 to -5.00), WORSE");
        assertThat(comparison.byOpponent().keySet()).containsExactly("scissors", "rock#2");
        assertThat(comparison.byOpponent().values()).extracting(Estimate::value).containsExactly(-20.0, 10.0);
        assertThat(comparison.matchesToTell()).isEmpty();
    }

    @Test
    @Tag("slow")
    void aBotIsCalledDifferentFromItselfInOneRunOfTwenty() {
        Entrant bot = Entrant.of("frequency", Bots::frequency);
        assertThat(runsWithAVerdict(
                        1000,
                        seed -> run(Field.of(bot, bot, leaning(0.3), dice())
                                .rounds(50)
                                .matches(10)
                                .seed(seed))))
                .isBetween(50L - 14, FALSE_ALARMS);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    @Tag("slow")
    void norMoreOftenIfItsMatchesTurnOnOneCoin(int matches) {
        Entrant coin = Entrant.of("coin", seed -> past -> STANDARD.shape(seed < 0 ? "paper" : "scissors"));
        assertThat(runsWithAVerdict(
                        1000,
                        seed -> run(Field.of(coin, coin, always("rock"))
                                .matches(matches)
                                .seed(seed))))
                .isLessThanOrEqualTo(FALSE_ALARMS);
    }

    @Test
    void aRealDifferenceIsFound() {
        assertThat(LongStream.rangeClosed(1, 100)
                        .mapToObj(seed -> run(Field.of(leaning(0.1), dice(), always("rock"))
                                .rounds(100)
                                .matches(40)
                                .seed(seed)))
                        .map(Comparison::verdict))
                .containsOnly(Verdict.BETTER);
    }

    @Test
    @Tag("slow")
    void theMatchesThatItAsksForFindTheMeasuredDifferenceFourTimesInFive() {
        Comparison pilot =
                run(Field.of(dice(), dice(), always("rock")).rounds(20).matches(20));
        long matches = pilot.matchesToTell().orElseThrow();
        Entrant thatMuchBetter = leaning(Math.abs(pilot.difference().value()) / 20);
        assertThat(runsWithAVerdict(
                        200,
                        seed -> run(Field.of(thatMuchBetter, dice(), always("rock"))
                                .rounds(20)
                                .matches(matches)
                                .seed(seed))))
                .isBetween(130L, 190L);
    }

    @Test
    void aForfeitLeavesNoVerdictAndNoAdvice() {
        Comparison comparison =
                run(Field.of(Field.moody(), always("paper"), always("rock")).matches(50));
        assertThat(comparison.verdict()).isEqualTo(Verdict.UNCLEAR);
        assertThat(comparison.matchesToTell()).isEmpty();
    }

    @Test
    void itNeedsACommonOpponent() {
        assertThat(Field.of(dice(), dice(), dice()).gauntlet().build().run().comparison())
                .isEmpty();
        assertThatThrownBy(Field.of(dice(), dice()).compare()::build).isInstanceOf(InvalidInputException.class);
    }
}
