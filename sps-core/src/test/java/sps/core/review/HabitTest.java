package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import com.google.common.math.BigIntegerMath;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sps.core.Tables;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class HabitTest {
    private final Random random = new Random(1);

    private Shape any(Rules rules) {
        return rules.shapes().get(random.nextInt(rules.shapes().size()));
    }

    private List<Habit> habits(Rules rules, int rounds, Function<Round, Shape> player) {
        Match match = Match.recorded(rules, ScoringPolicy.rounds(rounds), ChoiceSource.seeded(random.nextLong()));
        Round last = match.nextTurn().play(any(rules));
        while (!match.isOver()) {
            last = match.nextTurn().play(player.apply(last));
        }
        return Review.of(List.of(match.transcript())).habits();
    }

    private static List<Habit> habits(String keys) {
        return Review.of(List.of(transcript(keys, keys))).habits();
    }

    @Test
    void aFavouriteIsToldWithItsCountsItsChanceAndItsAnswer() {
        assertThat(habits("S".repeat(10)).get(0))
                .hasToString("Favours Stone: 10 of 10 rounds (100%), where chance would give 33%."
                        + " An opponent would play Paper more.");
    }

    @Test
    void aShapeThatIsAvoidedMakesWhatItBeatsSafe() {
        assertThat(habits("SSPP".repeat(10))).anySatisfy(habit -> assertThat(habit.toString())
                .startsWith("Avoids Scissors: 0 of 40 rounds")
                .endsWith("play Paper more."));
    }

    @Test
    void goingRoundTheCycleIsOneHabitNotFive() {
        List<Habit> habits =
                habits(CLASSIC, 90, last -> CLASSIC.counters(last.player()).get(0));
        assertThat(habits).extracting(Habit::title).containsExactly("Tends to move to what beats their last shape");
        assertThat(habits.get(0).advice()).endsWith("seen them play Scissors would play Paper next.");
    }

    @Test
    void stayingOnlyAfterAWinIsToldAsThat() {
        assertThat(habits(CLASSIC, 300, last -> last.outcome() == Outcome.WIN ? last.player() : any(CLASSIC)))
                .extracting(Habit::title)
                .startsWith("After a win, tends to play the same shape again")
                .doesNotContain("Tends to play the same shape again");
    }

    @Test
    void runsOfOneStepAreFoundThoughEveryStepIsAsCommon() {
        assertThat(habits("SSSSSSSPXSPXSXPSXP".repeat(5)))
                .extracting(Habit::title)
                .startsWith("Tends to repeat their last step");
    }

    @Test
    void aHabitOfAnotherStepIsNoEcho() {
        Function<Round, Shape> staysOnAWinAndNeverStepsDown =
                last -> last.outcome() == Outcome.WIN || random.nextInt(4) == 0
                        ? last.player()
                        : CLASSIC.counters(last.player()).get(0);

        assertThat(habits(CLASSIC, 300, staysOnAWinAndNeverStepsDown))
                .extracting(Habit::title)
                .contains(
                        "Tends not to move to what their last shape beats",
                        "After a win, tends to play the same shape again");
        assertThat(habits("SSSSSSSPXSPXSPXS".repeat(10)))
                .extracting(Habit::title)
                .contains("Tends not to move to what their last shape beats", "Tends to repeat their last step");
    }

    @Test
    void adviceNamesTheResultAndWhetherToExpectTheSameStep() {
        HabitWording wording = new HabitWording(CLASSIC, false);
        Rate often = new Rate(9, 10, 10 / 3.0);

        assertThat(wording.step(Outcome.LOSS, Step.STAY, often, CLASSIC.shape("stone"))
                        .advice())
                .endsWith("seen them lose with Stone would play Paper next.");
        assertThat(wording.repeatedStep(often).advice()).endsWith("against the same step next.");
        assertThat(wording.repeatedStep(new Rate(0, 30, 10)).advice()).endsWith("against another step next.");
    }

    @Test
    void theStepThatIsAvoidedIsShownFromTheShapeThatAvoidsItMost() {
        TableCounts counts = new TableCounts(CLASSIC);
        transcript("SSSSPXPXPXPS", "S".repeat(12))
                .rounds()
                .forEach(round ->
                        counts.add(round.player().index(), round.opponent().index()));

        assertThat(counts.example(null, Step.STAY, true)).hasToString("Stone");
        assertThat(counts.example(null, Step.STAY, false)).hasToString("Paper");
    }

    @Test
    void eachFurtherTableAsksForMoreEvidence() {
        Rules well = Rules.named("well");
        Transcript elsewhere = Transcript.of(well, List.of(well.shape("well")), List.of(well.shape("well")));

        // Twice the chance of six alike, times 16 tries, is 4.4%: just under the level.
        assertThat(habits("S".repeat(5))).isEmpty();
        assertThat(habits("S".repeat(6))).hasSize(1);
        assertThat(Review.of(List.of(transcript("S".repeat(6), "S".repeat(6)), elsewhere))
                        .habits())
                .isEmpty();
    }

    @Test
    @Tag("slow")
    void atMostOneRandomPlayerInTwentyIsToldOfAHabit() {
        for (Rules rules : List.of(CLASSIC, Rules.named("well"), Rules.parse(Tables.ring(6)))) {
            assertThat(IntStream.range(0, 1000).filter(player -> !habits(rules, 100, last -> any(rules))
                            .isEmpty()))
                    .hasSizeLessThanOrEqualTo(50);
        }
    }

    @Test
    void theTestIsTheExactBinomial() {
        for (int outOf : List.of(9, 31, 300)) {
            BigInteger ways = BigInteger.ZERO;
            for (int count = outOf; 3 * count > outOf; count--) {
                ways = ways.add(BigIntegerMath.binomial(outOf, count).shiftLeft(outOf - count));
                double expected = Math.log(2 * ways.doubleValue()) - outOf * Math.log(3);
                assertThat(new Rate(count, outOf, outOf / 3.0).logP()).isCloseTo(expected, within(1e-8));
                assertThat(new Rate(outOf - count, outOf, 2 * outOf / 3.0).logP())
                        .isCloseTo(expected, within(1e-8));
            }
        }
    }

    @Test
    void stepsThatOnlyEchoAFavouriteAreLeftOut() {
        Shape paper = CLASSIC.shape("paper");

        assertThat(habits(CLASSIC, 1000, last -> paper)).map(Habit::title).containsExactly("Favours Paper");
        assertThat(habits(CLASSIC, 1000, last -> random.nextBoolean() ? paper : any(CLASSIC)))
                .map(Habit::title)
                .containsExactly("Favours Paper");
    }

    @Test
    void aStepBeyondTheMixIsToldWithAShapeThatWasPlayed() {
        assertThat(habits("PPPPPPPPSSSS".repeat(20)))
                .anyMatch(habit -> habit.title().equals("Avoids Scissors"))
                .anyMatch(habit -> habit.title().endsWith("to play the same shape again")
                        && habit.advice().endsWith("Paper would play Scissors next."));
    }

    private static String asData(Habit habit) {
        return List.of(habit.shape(), habit.step(), habit.after()).stream()
                        .map(part -> part.map(String::valueOf).orElse("-"))
                        .toList()
                + " " + habit.count() + "/" + habit.total() + " " + Math.round(100 * habit.chance());
    }

    @Test
    void aHabitIsDataToo() {
        assertThat(asData(habits("S".repeat(10)).get(0))).isEqualTo("[Stone, -, -] 10/10 33");
        assertThat(asData(habits("SPX".repeat(10)).get(0))).matches("\\[-, UP, .*] 29/29 33");
        assertThat(asData(habits("SSSSSSSPXSPXSXPSXP".repeat(5)).get(0))).startsWith("[-, -, -] ");
        assertThat(asData(habits(CLASSIC, 300, last -> last.outcome() == Outcome.WIN ? last.player() : any(CLASSIC))
                        .get(0)))
                .startsWith("[-, STAY, WIN] ");
    }
}
