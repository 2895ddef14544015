package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.Plays.transcript;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.playAndKeep;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Tables;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Transcript;
import sps.core.review.BothSides.Reading;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

class BothSidesTest {
    /** Thirty rounds in which no shape or step stands out. */
    private static final String EVEN = "SSSPSSXSPPSPXSXPSXXPPPXPXXXSSP";

    @TempDir
    Path home;

    private static BothSides of(String own, String other) {
        return BothSides.ofMatch(transcript(own, other));
    }

    private Optional<Long> roundsOfTheLongerReview(String keys) {
        Host host = Host.open(ONE_WIN.with(Setup.Part.LENGTH, "quit"), Records.in(home));
        Sitting match = host.seat("Ann");
        playAndKeep(host, keys);
        return BothSides.ofMatch(match.transcript().orElseThrow())
                .longerThan(match)
                .map(all -> all.own().rounds());
    }

    @Test
    void eachSideIsReviewedAsItsOwnTranscriptWouldBe() {
        Transcript played = transcript("PPXSX", "SXXPS");
        BothSides sides = BothSides.ofMatch(played);

        assertThat(sides.own()).isEqualTo(Review.of(List.of(played)));
        assertThat(sides.other()).isEqualTo(Review.of(List.of(played.opposite())));
        assertThat(sides.opposite()).isEqualTo(BothSides.ofMatch(played.opposite()));
    }

    @Test
    void theVerdictClaimsNoMoreThanWasFound() {
        BothSides.Builder slight = new BothSides.Builder();
        for (int match = 0; match < 100; match++) {
            slight.add(transcript(EVEN, EVEN)).add(transcript("S", "S")).add(transcript("S", "S"));
        }

        assertThat(of("SP", "SP").reading()).isEqualTo(Reading.TOO_FEW_ROUNDS);
        assertThat(of(EVEN, EVEN).reading()).isEqualTo(Reading.NO_HABIT);
        assertThat(slight.build().reading()).isEqualTo(Reading.SLIGHT_HABIT);
        assertThat(of("S".repeat(30), EVEN).reading()).isEqualTo(Reading.PLAIN_HABIT);
    }

    @Test
    void aLeanIsTheShareBeyondChance() {
        assertThat(BothSides.lean(of("S".repeat(30), EVEN).own().habits().get(0)))
                .isCloseTo(2 / 3.0, within(1e-9));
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
        BothSides.Builder later = new BothSides.Builder().add(transcript("S", "S"));
        later.startMatch(ring);

        assertThat(Stream.of(Step.values()).map(of("S", "S")::example).toList())
                .hasToString("[[Stone, Stone, Stone], [Stone, Paper, Scissors], [Scissors, Paper, Stone], []]");
        assertThat(later.build().example(Step.ACROSS)).containsExactly(ring.shape("shape0"), ring.shape("shape2"));
    }

    @Test
    void allMatchesStandInOnlyForOneThatIsTooShortAndIsNotTheOnlyOne() {
        assertThat(roundsOfTheLongerReview("sp")).isEmpty();
        assertThat(roundsOfTheLongerReview("xps")).contains(5L);
        assertThat(roundsOfTheLongerReview(EVEN)).isEmpty();
    }
}
