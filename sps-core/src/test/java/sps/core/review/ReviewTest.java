package sps.core.review;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import sps.core.Tables;
import sps.core.game.Game;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ReviewTest {
    private static Review of(Transcript... matches) {
        return Review.of(List.of(matches));
    }

    private static Transcript always(Rules rules, String shape, int rounds) {
        return Transcript.of(rules, nCopies(rounds, rules.shape(shape)), nCopies(rounds, rules.shape(shape)));
    }

    @Test
    void aShortMatchIsCountedAndPutIntoWords() {
        Review review = of(transcript("PPXSX", "SXXPS"));
        assertThat(review.rounds()).isEqualTo(5);
        assertThat(review.mix().values()).containsExactly(2L, 2L, 1L);
        assertThat(review.after(Outcome.WIN))
                .containsExactly(entry(Step.STAY, 1L), entry(Step.UP, 0L), entry(Step.DOWN, 0L));
        assertThat(review.after(Outcome.DRAW).values()).containsExactly(0L, 1L, 0L);
        assertThat(review.lead().values()).containsExactly(0L, 1L, 0L, 0L, -1L, -2L);
        assertThat(review.hasTooFewRounds()).isTrue();
        assertThat(review.describeHabits()).isEqualTo("5 rounds are too few to tell a habit from chance.");
        assertThat(review.describeMix()).isEqualTo("In 5 rounds: Scissors 2 (40%), Paper 2 (40%) and Stone 1 (20%).");
        assertThat(review.describeAfter(Outcome.LOSS))
                .isEqualTo("After a loss came what beats the last shape once and what loses to the last shape once.");
        assertThat(review.describeLead())
                .isEqualTo("Behind by 2 after 5 rounds; at most 1 ahead, and at most 2 behind.");
        assertThat(review.describeLuck()).endsWith("at least as well 91% of the time.");
    }

    @Test
    void aBuilderGivesTheSameReviewAndARefusedRoundLeavesNoTrace() {
        Transcript match = transcript("PPXSX", "SXXPS");
        Shape own = match.rules().shapes().get(0);
        Review.Builder builder = Review.builder();
        assertThatIllegalStateException().isThrownBy(() -> builder.add(own, own));
        builder.startMatch(match.rules());
        match.rounds().forEach(round -> builder.add(round.player(), round.opponent()));
        Review first = builder.build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.add(own, Rules.named("well").shape("well")));
        builder.startMatch(match.rules()).add(own, own);
        assertThat(first).isEqualTo(of(match));
        assertThat(builder.build()).isEqualTo(of(match, Transcript.of(match.rules(), List.of(own), List.of(own))));
    }

    @Test
    void noMatchesGiveAnEmptyReview() {
        Review review = of();
        assertThat(review.rounds()).isZero();
        assertThat(review.habits()).isEmpty();
        assertThat(review.luck()).isEqualTo(1);
        assertThat(review.lead()).containsExactly(entry(0L, 0L));
        assertThat(review.describeMix()).isEqualTo("No rounds have been played.");
        assertThat(review.describeAfter(Outcome.WIN)).isEqualTo("No round has followed a win yet.");
        assertThat(review.describeLead()).isEqualTo("No rounds have been played.");
        assertThat(review.describeForetold()).isEqualTo("No rounds have been played.");
    }

    @Test
    void noStepIsCountedFromOneMatchIntoTheNext() {
        Review review = Review.of(nCopies(50, transcript("S", "S")));
        assertThat(review.after(Outcome.DRAW).values()).containsOnly(0L);
        assertThat(review.habits()).extracting(Habit::title).containsExactly("Favours Stone");
    }

    @Test
    void theThreeGamesArePooled() {
        Review review = of(
                always(CLASSIC, "stone", 2),
                always(Game.quick().rules(), "rock", 2),
                always(Game.menu().rules(), "rock", 3));
        assertThat(review.mix()).hasSize(3).containsEntry(CLASSIC.shape("stone"), 7L);
        assertThat(review.habits().get(0).evidence()).startsWith("7 of 7 rounds (100%)");
    }

    @Test
    void anotherGameHasItsOwnChancesThoughItsIdsAreTheSame() {
        Rules backwards = Rules.parse("Rock tears Paper\nPaper wraps Scissors\nScissors chip Rock");
        Review review = of(always(CLASSIC, "stone", 30), always(backwards, "rock", 20));
        assertThat(review.rounds()).isEqualTo(50);
        assertThat(review.habits())
                .extracting(Habit::advice)
                .contains("An opponent would play Paper more.", "An opponent would play Scissors more.");
        assertThat(review.habits().get(0).evidence()).contains("on the table of Scissors, Paper and Stone");
    }

    @Test
    void aTableWithoutARoundIsNoSecondTable() {
        Review review = of(always(CLASSIC, "stone", 10), always(Rules.named("well"), "well", 0));

        assertThat(review.habits()).isEqualTo(of(always(CLASSIC, "stone", 10)).habits());
    }

    @Test
    void aReviewNamesItsHabitsInAMessage() {
        assertThat(of(always(CLASSIC, "stone", 10)))
                .hasToString("Review[1 habit stands out from chance in 10 rounds. [Favours Stone]]");
        assertThat(of()).hasToString("Review[No rounds have been played.]");
    }

    @Test
    void aMoveToAShapeThatTiesIsAFourthStep() {
        Rules rules = Rules.parse(Tables.ring(4));
        var shapes = List.of(rules.shape("shape0"), rules.shape("shape2"));
        assertThat(of(Transcript.of(rules, shapes, shapes)).after(Outcome.DRAW)).containsEntry(Step.ACROSS, 1L);
    }

    @Test
    void aLongLeadIsThinnedButKeepsItsEnds() {
        Review review = of(transcript("P".repeat(5001), "S".repeat(5001)));
        assertThat(review.lead()).hasSizeBetween(500, 1002).containsKeys(0L, 5001L);
        assertThat(review.lead()).allSatisfy((round, lead) -> assertThat(lead).isEqualTo(round));
    }

    @Test
    void equalsByValue() {
        Transcript stones = always(CLASSIC, "stone", 20);
        new EqualsTester()
                .addEqualityGroup(of(stones), of(stones))
                .addEqualityGroup(of(stones, stones))
                .addEqualityGroup(
                        of(stones).habits().get(0), of(stones).habits().get(0))
                .addEqualityGroup(of(stones, stones).habits().get(0))
                .testEquals();
    }

    @Test
    void theShapeOfAnyTableThatWasReviewedFindsItsCount() {
        Rules standard = Rules.named("standard");
        Shape rock = standard.shape("rock");
        Review review =
                Review.of(List.of(transcript("SSP", "SSS"), Transcript.of(standard, List.of(rock), List.of(rock))));

        assertThat(review.mix())
                .hasSize(3)
                .containsKey(rock)
                .doesNotContainKey(Rules.named("well").shape("rock"));
        assertThat(review.mix().get(rock))
                .isEqualTo(review.mix().get(CLASSIC.shape("stone")))
                .isEqualTo(3);
    }

    @Test
    void habitsAreCountedInWordsAndThirtyRoundsAreEnoughToTell() {
        assertThat(List.of(
                        of().describeHabits(),
                        Sentences.habits(0, 1, true, false),
                        Sentences.habits(0, 40, false, false),
                        Sentences.habits(1, 40, false, false),
                        Sentences.habits(2, 40, false, false)))
                .containsExactly(
                        "No rounds have been played.",
                        "1 round is too few to tell a habit from chance.",
                        "No habit stands out from chance in 40 rounds.",
                        "1 habit stands out from chance in 40 rounds.",
                        "2 habits stand out from chance in 40 rounds.");
        String even = "SSSPSSXSPPSPXSXPSXXPPPXPXXXSSP";
        assertThat(Review.of(List.of(transcript(even, even))).hasTooFewRounds()).isFalse();
        assertThat(Review.of(List.of(transcript(even.substring(1), even.substring(1))))
                        .hasTooFewRounds())
                .isTrue();
    }

    @Test
    void luckIsWordedByItsSize() {
        assertThat(of().describeLuck()).isEqualTo("No rounds have been played.");
        assertThat(Sentences.luck(1e-7, true, "win")).endsWith("less than once in a million tries.");
        assertThat(Sentences.luck(1e-6, true, "win")).endsWith("about once in 1,000,000 tries.");
        assertThat(Sentences.luck(0.01, true, "win")).endsWith("win 1% of the time.");
        assertThat(Sentences.luck(0.99, false, "win"))
                .isEqualTo("The best mix against the same shapes would win 99% of the time.");
    }

    @Test
    void aListOfOverSevenShapesIsCut() {
        assertThat(Sentences.list(List.of("abcdefg".split("")))).isEqualTo("a, b, c, d, e, f and g");
        assertThat(Sentences.list(List.of("abcdefgh".split("")))).isEqualTo("a, b, c, d, e, f and 2 more shapes");
    }

    @Test
    void aSlightLeanGetsTheDecimalsThatShowIt() {
        TableCounts counts = new TableCounts(CLASSIC);
        Pattern stone = Pattern.of(CLASSIC.shape("stone"));
        Habit slight = new Habit(stone, new Rate(3450, 10_000, 10_000 / 3.0), counts, false);

        assertThat(slight.evidence()).contains("(34.5%)", "33.3%.");
        assertThat(slight.headline()).isEqualTo("You play Stone a little too often");
        assertThat(new Habit(stone, new Rate(3345, 10_000, 10_000 / 3.0), counts, false).evidence())
                .contains("(33.45%)", "33.33%.");
        assertThat(new Habit(stone, new Rate(3000, 10_000, 10_000 / 3.0), counts, false).headline())
                .isEqualTo("You do not play Stone quite often enough");
    }
}
