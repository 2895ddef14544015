package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.Plays.transcript;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sps.core.Tables;
import sps.core.play.Transcript;
import sps.core.review.BothSides.Verdict;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

class BothSidesTest {
    /** Thirty rounds in which no shape or step stands out. */
    private static final String EVEN = "SSSPSSXSPPSPXSXPSXXPPPXPXXXSSP";

    private static BothSides of(String own, String other) {
        return BothSides.of(transcript(own, other));
    }

    @Test
    void eachSideIsReviewedAsItsOwnTranscriptWouldBe() {
        Transcript played = transcript("PPXSX", "SXXPS");
        BothSides sides = BothSides.of(played);

        assertThat(sides.own()).isEqualTo(Review.of(List.of(played)));
        assertThat(sides.other()).isEqualTo(Review.of(List.of(played.opposite())));
        assertThat(sides.opposite()).isEqualTo(BothSides.of(played.opposite()));
    }

    @Test
    void theVerdictClaimsNoMoreThanWasFound() {
        BothSides.Builder slight = BothSides.builder();
        for (int match = 0; match < 100; match++) {
            slight.add(transcript(EVEN, EVEN)).add(transcript("S", "S")).add(transcript("S", "S"));
        }

        assertThat(of("SP", "SP").verdict()).isEqualTo(Verdict.TOO_FEW_ROUNDS);
        assertThat(of(EVEN, EVEN).verdict()).isEqualTo(Verdict.NO_HABIT);
        assertThat(slight.build().verdict()).isEqualTo(Verdict.SLIGHT_HABIT);
        assertThat(of("S".repeat(30), EVEN).verdict()).isEqualTo(Verdict.PLAIN_HABIT);
    }

    @Test
    void aLeanIsTheShareBeyondChance() {
        assertThat(of("S".repeat(30), EVEN).own().habits().get(0).lean()).isCloseTo(2 / 3.0, within(1e-9));
    }

    @Test
    void fourWinsInARowAreBeyondLuckAndThreeAreNot() {
        assertThat(of("PPP", "SSS").beyondLuck()).isEqualTo(Outcome.DRAW);
        assertThat(of("PPPP", "SSSS").beyondLuck()).isEqualTo(Outcome.WIN);
        assertThat(of("SSSS", "PPPP").beyondLuck()).isEqualTo(Outcome.LOSS);
    }

    @Test
    void eachStepHasAnExampleOnTheLatestTable() {
        Rules ring = Rules.parse(Tables.ring(4));
        BothSides.Builder later = BothSides.builder().add(transcript("S", "S"));
        later.startMatch(ring);

        assertThat(Stream.of(Step.values()).map(of("S", "S")::example).toList())
                .hasToString("[[Stone, Stone, Stone], [Stone, Paper, Scissors], [Scissors, Paper, Stone], []]");
        assertThat(later.build().example(Step.ACROSS)).containsExactly(ring.shape("shape0"), ring.shape("shape2"));
    }
}
