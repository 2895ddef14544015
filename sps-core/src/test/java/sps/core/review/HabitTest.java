package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import com.google.common.collect.Lists;
import com.google.common.math.BigIntegerMath;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Tables;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class HabitTest {
    private static final Rules WELL = Rules.named("well");

    private final Random random = new Random(1);

    /** Chooses from the rounds so far, the latest first. */
    private interface Player extends Function<List<Round>, Shape> {}

    private Shape any(Rules rules) {
        Shape shape = rules.shapes().get(random.nextInt(rules.shapes().size()));
        return random.nextDouble() < rules.bestMix().get(shape) ? shape : any(rules);
    }

    private static Shape beating(Shape shape) {
        return CLASSIC.counters(shape).get(0);
    }

    private Player noisy(double share, Player player) {
        return past -> past.size() < 2 || random.nextDouble() < share ? any(CLASSIC) : player.apply(past);
    }

    private static Player looping(String keys) {
        return past -> CLASSIC.shape("" + keys.charAt(past.size() % keys.length()));
    }

    private static List<Habit> habits(Rules rules, int rounds, ChoiceSource opponent, Player player) {
        return review(rules, rounds, opponent, player).habits();
    }

    private static Review review(Rules rules, int rounds, ChoiceSource opponent, Player player) {
        Match match = Match.recorded(rules, ScoringPolicy.rounds(rounds), opponent);
        List<Round> past = new ArrayList<>();
        while (!match.isOver()) {
            past.add(match.nextTurn().play(player.apply(Lists.reverse(past))));
        }
        return Review.of(List.of(match.transcript()));
    }

    private List<Habit> habits(int rounds, Player player) {
        return habits(CLASSIC, rounds, ChoiceSource.seeded(random.nextLong()), player);
    }

    private List<Habit> habits(String keys) {
        return habits(keys.length(), looping(keys));
    }

    private List<Habit> againstTheRival(int rounds, Player player) {
        return habits(CLASSIC, rounds, Bots.rival(random.nextLong(), List.of(), List.of()), player);
    }

    @Test
    void aFavouriteIsToldWithItsCountsItsChanceAndItsAnswer() {
        assertThat(habits("S".repeat(10)))
                .singleElement()
                .returns("You keep playing Stone", Habit::headline)
                .hasToString("Favours Stone: 10 of 10 rounds (100%), where chance would give 33%."
                        + " An opponent would play Paper more.");
    }

    @Test
    void aShapeThatIsAvoidedMakesWhatItBeatsSafe() {
        assertThat(habits(100, past -> CLASSIC.shape(random.nextBoolean() ? "S" : "P")))
                .singleElement()
                .returns("You never play Scissors", Habit::headline)
                .returns("An opponent would play Paper more.", Habit::advice);
    }

    @Test
    void aLoopOfFiveThatTheRivalFeastsOnIsNamedAlone() {
        assertThat(againstTheRival(60, looping("SSPXP")))
                .singleElement()
                .returns("You keep playing Stone, Stone, Paper, Scissors, Paper", Habit::headline)
                .returns(
                        "55 of 55 shapes were the same as 5 rounds before (100%), where chance would give 33%.",
                        Habit::evidence)
                .returns("An opponent would answer with Paper, Paper, Scissors, Stone, Scissors.", Habit::advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "well", "lizard-spock"})
    void everyLoopOfTwoOrThreeIsNamedByRoundTen(String table) {
        Rules rules = Rules.named(table);
        for (int length = 2; length <= 3; length++) {
            for (List<Shape> loop : Lists.cartesianProduct(Collections.nCopies(length, rules.shapes()))) {
                if (loop.stream().distinct().count() > 1) {
                    assertThat(habits(rules, 10, Bots.frequency(1), past -> loop.get(past.size() % loop.size())))
                            .extracting(Habit::loop)
                            .contains(loop);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"SSP, 100", "SSPXP, 100", "SSPXPSXX, 100", "SSPXPSXX, 5000"})
    void aLoopWithStrayShapesIsStillOneLoop(String keys, int rounds) {
        assertThat(habits(rounds, noisy(0.15, looping(keys))))
                .singleElement()
                .satisfies(habit -> assertThat(keys.repeat(2))
                        .hasSize(2 * habit.loop().size())
                        .contains(String.join(
                                "", Lists.transform(habit.loop(), shape -> "" + "XPS".charAt(shape.index())))));
    }

    @Test
    void aLoopThatIsTooLongIsNotPassedOffAsAShorterOne() {
        assertThat(habits("SSPXPSXXSPPX".repeat(10))).isNotEmpty().noneMatch(habit -> habit.kind() == Kind.LOOP);
    }

    @Test
    void answeringTheOtherSideIsNamedAsThatWhoeverWins() {
        Player answerer =
                past -> past.isEmpty() ? any(CLASSIC) : beating(past.get(0).opponent());
        for (List<Habit> habits :
                List.of(habits(30, answerer), againstTheRival(30, answerer), againstTheRival(200, answerer))) {
            assertThat(habits)
                    .extracting(Habit::headline)
                    .containsExactly("You always play what beats the other side's last shape");
        }
        assertThat(habits(60, noisy(0.2, past -> past.get(0).opponent())))
                .extracting(Habit::headline)
                .containsExactly("You often copy the other side's last shape");
    }

    @Test
    void eitherSidesShapeTwoRoundsBackIsFound() {
        assertThat(habits(100, noisy(0.3, past -> beating(past.get(1).opponent()))))
                .extracting(Habit::headline)
                .containsExactly("You often play what beats the other side's shape of two rounds before");
        assertThat(habits(100, noisy(0.3, past -> past.get(1).player())))
                .extracting(Habit::headline)
                .containsExactly("You often play the same shape as two rounds before");
    }

    @Test
    void whatFollowsOnlyOneShapeIsToldWithThatShape() {
        Shape stone = CLASSIC.shape("stone");
        assertThat(habits(150, noisy(0, past -> past.get(1).opponent().equals(stone) ? beating(stone) : any(CLASSIC))))
                .extracting(Habit::headline, Habit::tip)
                .containsExactly(tuple(
                        "Two rounds after the other side's Stone, you always play Paper",
                        "Two rounds after their own Stone, a sharp opponent will expect Paper and play Scissors. Next match,"
                                + " catch them out with Stone the first two times, and otherwise mix your shapes."));
    }

    @Test
    void mostlyTheSameShapeAgainIsOneHabitWithoutEchoes() {
        Player sticky = noisy(0.3, past -> past.get(0).player());
        for (List<Habit> habits :
                List.of(againstTheRival(100, sticky), habits(5000, sticky), habits("SSSSSSPPPPPPXXXXXX".repeat(3)))) {
            assertThat(habits).extracting(Habit::headline).containsExactly("You often play the same shape again");
        }
    }

    @Test
    void stepsThatOnlyEchoAFavouriteAreLeftOut() {
        assertThat(habits(1000, noisy(0.5, looping("P")))).map(Habit::title).containsExactly("Favours Paper");
    }

    @Test
    void eachResultsOwnStepIsAHabitOfItsOwn() {
        Player winStay = past -> past.get(0).outcome() == Outcome.WIN
                ? past.get(0).player()
                : beating(past.get(0).player());

        assertThat(habits(200, noisy(0.1, winStay)))
                .extracting(Habit::title)
                .contains("After a win, tends to play the same shape again")
                .doesNotContain("Tends to play the same shape again")
                .hasSizeGreaterThan(1);
    }

    @Test
    void winStayLoseShiftIsThreeHabitsAndNoBlendOfThem() {
        Player winStay = past -> {
            Shape last = past.get(0).player();
            Shape other = random.nextBoolean() ? beating(last) : beating(beating(last));
            return past.get(0).outcome() == Outcome.WIN ? last : other;
        };

        assertThat(habits(5000, noisy(0, winStay)))
                .extracting(Habit::title)
                .containsExactlyInAnyOrder(
                        "After a win, tends to play the same shape again",
                        "After a draw, tends not to play the same shape again",
                        "After a loss, tends not to play the same shape again");
    }

    @Test
    void aStepsTipAndAdviceShareAnExample() {
        Habit habit =
                habits(100, noisy(0.4, past -> beating(past.get(0).player()))).get(0);
        Shape from = habit.example().get(0);

        assertThat(habit.example()).containsExactly(from, beating(from));
        assertThat(habit.tip()).startsWith("After your " + from + ", a sharp opponent will expect " + beating(from));
        assertThat(habit.advice()).endsWith(from + ", an opponent would play " + beating(beating(from)) + ".");
    }

    @Test
    void runsOfOneStepAreFoundThoughEveryStepIsAsCommon() {
        Player sameWay = past -> CLASSIC.shapes()
                .get(Math.floorMod(
                        2 * past.get(0).player().index() - past.get(1).player().index(), 3));

        assertThat(habits(300, noisy(0.4, sameWay))).extracting(Habit::kind).startsWith(Kind.REPEATED_STEP);
    }

    @Test
    void oneShapeThatIsNeverWorthPlayingIsTold() {
        assertThat(habits(WELL, 100, Bots.frequency(1), past -> past.size() == 50 ? WELL.shape("rock") : any(WELL)))
                .extracting(Habit::tip)
                .containsExactly("Stop playing Rock.");
    }

    @Test
    void adviceNeverPointsToAShapeThatIsNotWorthPlaying() {
        List<Habit> all = new ArrayList<>();
        for (int player = 0; player < 60; player++) {
            List<Shape> replies =
                    random.ints(4, 0, 4).mapToObj(WELL.shapes()::get).toList();
            Function<Round, Shape> seen = player % 2 == 0 ? Round::player : Round::opponent;
            all.addAll(habits(
                    WELL,
                    60,
                    ChoiceSource.seeded(player),
                    past -> past.isEmpty() || random.nextInt(3) == 0
                            ? any(WELL)
                            : replies.get(seen.apply(past.get(0)).index())));
        }

        assertThat(all)
                .hasSizeGreaterThan(60)
                .allSatisfy(habit -> assertThat(habit.tip() + habit.advice())
                        .doesNotContainPattern(
                                "(would play|will play|and play|out with|open with|answer with[^.]*) Rock"));
    }

    @Test
    void eachFurtherTableAsksForMoreEvidence() {
        Transcript elsewhere = Transcript.of(WELL, List.of(WELL.shape("well")), List.of(WELL.shape("well")));

        assertThat(habits("S".repeat(5))).isEmpty();
        assertThat(habits("S".repeat(6))).hasSize(1);
        assertThat(Review.of(List.of(transcript("S".repeat(6), "S".repeat(6)), elsewhere))
                        .habits())
                .isEmpty();
    }

    @Test
    @Tag("slow")
    void atMostOnePlayerOfTheBestMixInTwentyIsToldOfAnything() {
        for (Rules rules : List.of(CLASSIC, WELL, Rules.parse(Tables.ring(6)))) {
            assertThat(IntStream.range(0, 1000)
                            .mapToObj(player -> review(rules, 100, ChoiceSource.seeded(player), past -> any(rules)))
                            .filter(review ->
                                    review.isReadable() || !review.habits().isEmpty()))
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

    private static String asData(List<Habit> habits) {
        Habit habit = habits.get(0);
        return List.of(habit.shape(), habit.step(), habit.after()).stream()
                        .map(part -> part.map(String::valueOf).orElse("-"))
                        .toList()
                + " " + habit.kind() + " " + habit.roundsBack() + " " + habit.loop() + " " + habit.count() + "/"
                + habit.total() + " " + Math.round(100 * habit.chance());
    }

    @Test
    void aHabitIsDataToo() {
        assertThat(asData(habits("S".repeat(10)))).isEqualTo("[Stone, -, -] SHAPE 0 [] 10/10 33");
        assertThat(asData(habits("SPX".repeat(10)))).isEqualTo("[-, -, -] LOOP 3 [Stone, Paper, Scissors] 27/27 33");
        assertThat(asData(habits(30, noisy(0, past -> beating(past.get(1).opponent())))))
                .isEqualTo("[-, UP, -] ANSWER 2 [] 28/28 33");
        assertThat(asData(habits(
                        300,
                        noisy(
                                0,
                                past -> past.get(0).outcome() == Outcome.WIN
                                        ? past.get(0).player()
                                        : any(CLASSIC)))))
                .startsWith("[-, STAY, WIN] STEP 1 [] ");
    }
}
