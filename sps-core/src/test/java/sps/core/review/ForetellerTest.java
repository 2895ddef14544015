package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.play.Transcript;
import sps.core.review.BothSides.Reading;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ForetellerTest {
    private static final String EVERY_RUN_OF_THREE_ONCE = "SSSPSSXSPPSPXSXPSXXPPPXPXXX";

    private final Random random = new Random(1);

    private String atRandom(int rounds) {
        return random.ints(rounds, 0, 3).mapToObj(List.of("S", "P", "X")::get).collect(Collectors.joining());
    }

    @Test
    void aLoopThatHidesEveryHabitIsStillEasyToRead() {
        BothSides sides = BothSides.of(transcript(EVERY_RUN_OF_THREE_ONCE.repeat(37), atRandom(999)));

        assertThat(sides.own().habits()).isEmpty();
        assertThat(sides.own().foretold()).isBetween(950L, 980L);
        assertThat(sides.own().describeForetold()).endsWith(" of 999 shapes, where chance would give 333.");
        assertThat(sides.own().describeHabits()).startsWith("No habit that has a name");
        assertThat(sides.verdict()).isEqualTo(Reading.PLAIN_HABIT);
        assertThat(sides.opposite().verdict()).isEqualTo(Reading.NO_HABIT);
        assertThat(sides.opposite().describeOther()).startsWith("The other side can be read");
    }

    @Test
    void aChainOnBothSidesLastThreeRoundsIsRead() {
        String other = atRandom(1000);
        StringBuilder own = new StringBuilder("SPX");
        for (int at = 3; at < other.length(); at++) {
            long situation = (own.substring(at - 3) + other.substring(at - 3, at)).hashCode();
            own.append("SPX".charAt(new Random(situation * 0x9E3779B97F4A7C15L).nextInt(3)));
        }

        assertThat(Review.of(List.of(transcript(own.toString(), other))).foretold())
                .isGreaterThan(550);
    }

    @Test
    void onFiveShapesSuchAChainIsReadFromTheFewRoundsThatComeAgain() {
        Rules rules = Rules.named("lizard-spock");
        List<Review> reviews = Stream.generate(() -> chainOn(rules)).limit(20).toList();

        assertThat(reviews).allMatch(Review::isReadable);
        assertThat(reviews)
                .map(Review::describeForetold)
                .anyMatch(told -> told.matches(
                        ".* would give 200\\. But when three rounds came again, it foretold \\d+ of \\d+\\."));
    }

    private Review chainOn(Rules rules) {
        Supplier<Shape> any =
                () -> rules.shapes().get(random.nextInt(rules.shapes().size()));
        List<Shape> other = Stream.generate(any).limit(1000).toList();
        List<Shape> own = new ArrayList<>(other.subList(0, 3));
        Map<String, Shape> chain = new HashMap<>();
        for (int at = 3; at < other.size(); at++) {
            own.add(chain.computeIfAbsent(
                    own.subList(at - 3, at) + " " + other.subList(at - 3, at), first -> any.get()));
        }
        return Review.of(List.of(Transcript.of(rules, own, other)));
    }

    @Test
    void aShapeIsNamedBeforeItIsSeen() {
        String before = atRandom(200);
        long soFar = Review.of(List.of(transcript(before, before))).foretold();

        assertThat(List.of("S", "P", "X"))
                .map(last -> Review.of(List.of(transcript(before + last, before + last)))
                                .foretold()
                        - soFar)
                .containsExactlyInAnyOrder(0L, 0L, 1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "well"})
    void theBestMixIsForetoldAsOftenAsChanceSays(String table) {
        Rules rules = Rules.named(table);
        List<Shape> worthPlaying = rules.shapes().stream()
                .filter(shape -> rules.bestMix().get(shape) > 0)
                .toList();
        List<Shape> shapes =
                random.ints(30_000, 0, 3).mapToObj(worthPlaying::get).toList();
        Review review = Review.of(List.of(Transcript.of(rules, shapes, shapes)));

        assertThat(review.foretoldByChance()).isCloseTo(10_000, within(1e-3));
        assertThat(review.foretold()).isCloseTo(10_000, within(250L));
        assertThat(review.isReadable()).isFalse();
    }

    @Test
    void aFewLuckyGuessesAreCalledThat() {
        assertThat(Review.of(List.of(transcript("SSS", "PPP"))).describeForetold())
                .isEqualTo("A learner foretold 2 of 3 shapes, where chance would give 1. That could be luck.");
        assertThat(Review.of(List.of(Transcript.parse(CLASSIC, ""))).isReadable())
                .isFalse();
    }
}
