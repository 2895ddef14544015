package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sps.core.play.Transcript;
import sps.core.review.BothSides.Reading;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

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
        PairTally slight = new PairTally(CLASSIC);
        slight.startMatch(1, 1);
        new Random(1)
                .ints(5000, 0, 13)
                .forEach(lot -> slight.add(
                        CLASSIC.shapes().get(lot % 3), CLASSIC.shapes().get(0)));

        assertThat(of("SP", "SP").verdict()).isEqualTo(Reading.TOO_FEW_ROUNDS);
        assertThat(of(EVEN, EVEN).verdict()).isEqualTo(Reading.NO_HABIT);
        assertThat(slight.reviews().verdict()).isEqualTo(Reading.SLIGHT_HABIT);
        assertThat(of("S".repeat(30), EVEN).verdict()).isEqualTo(Reading.PLAIN_HABIT);
    }

    @Test
    void aTallyKeepsTheFirstOfItsBestMatchesAndOfItsWorst() {
        PairTally tally = new PairTally(CLASSIC);
        assertThat(tally.extremes()).isEmpty();
        for (String keys : List.of("S", "PP", "X", "P", "PP", "X")) {
            tally.startMatch(tally.matches() + 1, 1);
            transcript(keys, "S".repeat(keys.length()))
                    .rounds()
                    .forEach(round -> tally.add(round.player(), round.opponent()));
        }

        assertThat(tally.extremes()).isEqualTo(Map.of(-1L, 3L, 2L, 2L));
        assertThat(List.of(tally.ahead(), tally.behind())).containsExactly(3L, 2L);
    }

    @Test
    void fourWinsInARowAreBeyondLuckAndThreeAreNot() {
        assertThat(of("PPP", "SSS").beyondLuck()).isEqualTo(Outcome.DRAW);
        assertThat(of("PPPP", "SSSS").beyondLuck()).isEqualTo(Outcome.WIN);
        assertThat(of("SSSS", "PPPP").beyondLuck()).isEqualTo(Outcome.LOSS);
    }

    @Test
    void aHeavyDefeatWithoutAHabitIsCalledThat() {
        String beatsIt =
                EVEN.replace('X', 'x').replace('P', 'X').replace('S', 'P').replace('x', 'S');

        assertThat(of(EVEN, beatsIt).verdict()).isEqualTo(Reading.OUTPLAYED);
        assertThat(of("SPXS", "PXSP").verdict()).isEqualTo(Reading.OUTPLAYED);
        assertThat(of("SPXS", "PXSP").describeLuck()).endsWith("would lose this badly 1% of the time.");
        assertThat(of("S".repeat(30), "P".repeat(30)).verdict()).isEqualTo(Reading.PLAIN_HABIT);
    }

    @Test
    void onWellTheBestMixIsChanceAndTheLoserIsNeverPraised() {
        Rules well = Rules.named("well");
        Random random = new Random(1);
        List<Shape> best = random.ints(1000, 1, 4).mapToObj(well.shapes()::get).toList();
        List<Shape> any = random.ints(1000, 0, 4).mapToObj(well.shapes()::get).toList();
        BothSides sides = BothSides.of(Transcript.of(well, best, any));

        assertThat(sides.verdict()).isEqualTo(Reading.NO_HABIT);
        assertThat(sides.beyondLuck()).isEqualTo(Outcome.DRAW);
        assertThat(sides.opposite().beyondLuck()).isEqualTo(Outcome.LOSS);
        assertThat(sides.other().habits())
                .extracting(Habit::headline, Habit::tip)
                .containsExactly(tuple("You played Rock, which is never worth playing", "Stop playing Rock."));
    }
}
