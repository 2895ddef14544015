package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Tables;
import sps.core.bots.Bots;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class TipTest {
    private static final String EVEN = "SSSPSSXSPPSPXSXPSXXPPPXPXXXSSP";

    private final Random random = new Random(1);

    private static Review review(String own, String other) {
        return Review.of(List.of(transcript(own, other.repeat(own.length()).substring(0, own.length()))));
    }

    /** Has the key that is due before each round of a match and after its last, or a dot for a free choice. */
    private static String advice(Review review, String own, String other) {
        StringBuilder keys = new StringBuilder();
        for (int rounds = 0; rounds <= own.length(); rounds++) {
            keys.append(review.advice(
                            rounds == 0
                                    ? Transcript.parse(CLASSIC, "")
                                    : transcript(own.substring(0, rounds), other.substring(0, rounds)))
                    .map(shape -> "XPS".charAt(shape.index()))
                    .orElse('.'));
        }
        return keys.toString();
    }

    private Transcript play(Rules rules, ScoringPolicy length, ChoiceSource other, Function<Transcript, Shape> player) {
        Match match = Match.recorded(rules, length, other);
        while (!match.isOver()) {
            match.nextTurn().play(player.apply(match.transcript()));
        }
        return match.transcript();
    }

    private Shape any(Rules rules) {
        return rules.shapes().get(random.nextInt(rules.shapes().size()));
    }

    @Test
    void aFavouriteIsUsedAtOnceAndAfterThatFavourite() {
        Review review = review("S".repeat(10), "P");

        assertThat(review.habits().get(0).tip())
                .isEqualTo("A sharp opponent will expect Stone and play Paper. Next match, open with Scissors, play"
                        + " it again after your first Stone, and otherwise mix your shapes.");
        assertThat(advice(review, "XPSXS", "PPPPP")).isEqualTo("X..X..");
        assertThat(advice(review, "SPS", "PPP")).isEqualTo("XX..");
    }

    @Test
    void aSurpriseThatHasBeenUsedInTwoMatchesIsSpent() {
        Transcript stones = transcript("SSSPSSXSSPSSSSXSSSPSSPSSSSSSPSSSSPSSSSSS", "P".repeat(40));
        Transcript obeyed = transcript("XSX", "PPP");
        Review review = Review.of(List.of(stones, obeyed, obeyed));

        assertThat(Review.of(List.of(stones, obeyed)).habits().get(0).surprise())
                .contains(CLASSIC.shape("X"));
        assertThat(review.habits().get(0).tip()).endsWith("lately for it to surprise. Next match, mix your shapes.");
        assertThat(advice(review, "PSXSXS", "PPPPPP")).isEqualTo(".......");
    }

    @Test
    void aLoopIsUsedAfterTheShapeThatGivesMostAway() {
        Review review = review("SSP".repeat(5), EVEN);

        assertThat(review.habits().get(0))
                .returns(List.of(CLASSIC.shape("P")), Habit::cue)
                .returns(CLASSIC.shape("P"), Habit::reply)
                .returns(Optional.of(CLASSIC.shape("X")), Habit::surprise)
                .returns(
                        "After your Paper, a sharp opponent will expect Stone and play Paper. Next match, catch them out"
                                + " with Scissors the first two times, and otherwise mix your shapes.",
                        Habit::tip);
        assertThat(advice(review, "SPXSPXP", "SSSSSSS")).isEqualTo("..X..X..");
    }

    @Test
    void anAnswerIsUsedAfterTheOtherSidesShape() {
        Review review = review("XX" + EVEN, EVEN + "SS");

        assertThat(review.habits().get(0).tip())
                .startsWith("Two rounds after their own Stone, a sharp opponent will expect Stone and play Paper.");
        assertThat(advice(review, "PPPXXPP", "PSSPSSP")).isEqualTo("...XX...");
    }

    @Test
    void aRepeatedStepIsBaitedWithTheSameShapeTwice() {
        Review review = review("SSSSSSSPXSPXSPXPSXPSXPS".repeat(3), EVEN);

        assertThat(review.habits().get(0).kind()).isEqualTo(Kind.REPEATED_STEP);
        assertThat(review.habits().get(0).tip())
                .startsWith("After your Stone, Stone, a sharp opponent will expect Stone and play Paper.")
                .contains("open with Stone, Stone. Then catch them out with Scissors the first two times");
        assertThat(advice(review, "SSXSSXSS", "PPPPPPPP")).isEqualTo("SSX..X...");
    }

    @Test
    void adviceIsGivenInTheShapesOfALikeTableAndOnNoOther() {
        Review review = review("S".repeat(10), "P");
        Rules standard = Rules.named("standard");

        assertThat(review.advice(Transcript.parse(standard, ""))).contains(standard.shape("scissors"));
        assertThat(review.advice(Transcript.parse(Rules.named("well"), ""))).isEmpty();
        assertThat(advice(review(EVEN, EVEN), "SP", "SP")).isEqualTo("...");
    }

    @ParameterizedTest
    @CsvSource({"standard, 3", "lizard-spock, 3", "standard, 1", "lizard-spock, 1"})
    void whoeverLoopsAndThenObeysBeatsTheRivalMoreOftenThanNot(String table, int length) {
        Rules rules = Rules.named(table);
        ScoringPolicy classic = Game.classic().scoring();
        int won = 0;
        for (int seed = 0; seed < 150; seed++) {
            List<Transcript> past = new ArrayList<>();
            while (past.size() < 4) {
                past.add(play(
                        rules,
                        classic,
                        Bots.rival(seed, past, List.of()),
                        soFar -> rules.shapes().get(soFar.rounds().size() % length)));
            }
            Review review = Review.of(past);
            Transcript obeyed = play(
                    rules,
                    classic,
                    Bots.rival(seed, past, List.of()),
                    soFar -> review.advice(soFar).orElseGet(() -> any(rules)));
            won += obeyed.rounds().stream()
                                    .mapToInt(round -> round.outcome().payoff())
                                    .sum()
                            > 0
                    ? 1
                    : 0;
        }

        assertThat(won).isGreaterThan(82);
    }

    @Test
    void theReplyAllowsForEveryShapeThatWasPlayed() {
        Rules rules = Rules.named("lizard-spock");
        List<Shape> bag = List.of("rock", "rock", "lizard", "lizard", "scissors").stream()
                .map(rules::shape)
                .toList();
        Transcript played =
                play(rules, ScoringPolicy.rounds(1000), ChoiceSource.seeded(1), soFar -> bag.get(random.nextInt(5)));

        assertThat(Review.of(List.of(played)).habits())
                .extracting(Habit::advice)
                .containsOnly("An opponent would play Rock more.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 6, 25})
    void noShapeDoesBetterThanTheReplyThatIsNamed(int ring) {
        Rules rules = ring == 0 ? Rules.named("well") : Rules.parse(Tables.ring(ring));
        int size = rules.shapes().size();
        int checked = 0;
        for (int player = 0; player < 6; player++) {
            int[] bags = random.ints(3L * size, 0, size).toArray();
            Function<Round, Shape> seen = player % 2 == 0 ? Round::player : Round::opponent;
            List<Round> rounds = play(rules, ScoringPolicy.rounds(3000), ChoiceSource.seeded(player), soFar -> {
                        int last = soFar.rounds().size() - 1;
                        int cue = last < 0
                                ? 0
                                : seen.apply(soFar.rounds().get(last)).index();
                        return rules.shapes().get(bags[3 * cue + random.nextInt(3)]);
                    })
                    .rounds();
            Transcript played = Transcript.of(
                    rules,
                    rounds.stream().map(Round::player).toList(),
                    rounds.stream().map(Round::opponent).toList());
            for (Habit habit : Review.of(List.of(played)).habits()) {
                if (habit.kind() != Kind.LOOP
                        && habit.kind() != Kind.REPEATED_STEP
                        && (habit.roundsBack() == 0 || habit.surprise().isPresent())) {
                    List<Integer> gains = rules.shapes().stream()
                            .map(reply -> gain(rules, reply, habit, rounds))
                            .toList();
                    assertThat(gains.get(habit.reply().index())).isEqualTo(Collections.max(gains));
                    assertThat(habit.advice()).contains("would play " + habit.reply());
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(6);
    }

    private static int gain(Rules rules, Shape reply, Habit habit, List<Round> rounds) {
        Function<Round, Shape> seen = habit.kind() == Kind.ANSWER ? Round::opponent : Round::player;
        return IntStream.range(habit.roundsBack(), rounds.size())
                .filter(at -> habit.roundsBack() == 0
                        || habit.cue().stream().allMatch(seen.apply(rounds.get(at - habit.roundsBack()))::equals))
                .filter(at -> habit.after().stream()
                        .allMatch(after -> after == rounds.get(at - 1).outcome()))
                .mapToObj(at -> rules.outcome(reply, rounds.get(at).player()))
                .mapToInt(Outcome::payoff)
                .sum();
    }
}
