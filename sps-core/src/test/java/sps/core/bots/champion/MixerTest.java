package sps.core.bots.champion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import sps.core.bots.champion.Posterior.Temper;
import sps.core.bots.simple.Whose;

class MixerTest {
    private static final int INPUTS = 8;

    /** Gives the other side's place. The champion's own is always the last guess. */
    private interface Truth {
        int place(int round, int[] guesses, int lastOutcome);
    }

    @Test
    void aHedgeSoonFindsTheOneGuessThatIsRightOnceTurned() {
        assertThat(lateHits(new Hedge(2, Whose.OTHER, 50, 1, 0), 20, (round, guesses, last) -> (guesses[3] + 2) % 3))
                .isEqualTo(100);
    }

    @Test
    void aHedgeOnTheChampionsShapesExpectsWhatBeatsThem() {
        assertThat(lateHits(new Hedge(2, Whose.OWN, 50, 1, 0), 20, (round, guesses, last) -> (guesses[7] + 1) % 3))
                .isEqualTo(100);
    }

    @Test
    void regressionCombinesGuessesThatAreEachOftenWrong() {
        // Each of the three alone is right in 7 rounds of 9 at most.
        Truth majority = (round, guesses, last) -> guesses[1] == guesses[2] ? guesses[1] : guesses[0];

        assertThat(lateHits(regression(false), 500, majority)).isGreaterThan(95);
    }

    @Test
    void onlyRegressionByOutcomeFollowsAPlayerWithAPlanForEach() {
        Truth moody = (round, guesses, last) -> guesses[last];

        assertThat(lateHits(regression(true), 300, moody)).isGreaterThan(95);
        assertThat(lateHits(regression(false), 300, moody)).isLessThan(80);
    }

    @Test
    void aRestlessPosteriorKeepsUpWithAChangeOfPlanEveryTwentyRounds() {
        Truth fickle = (round, guesses, last) -> (guesses[round / 20 % 2] + 1) % 3;

        assertThat(lateHits(new Posterior(INPUTS, Temper.RESTLESS), 200, fickle))
                .isGreaterThan(85)
                .isGreaterThan(lateHits(new Posterior(INPUTS, Temper.STEADY), 200, fickle));
    }

    @Test
    void aSteadyPosteriorIsNotShakenOffBySlips() {
        // One round in four follows another guess, which leaves 83 hits to expect.
        Truth sloppy = (round, guesses, last) -> guesses[round % 4 == 0 ? round / 4 % 6 : 6];

        assertThat(lateHits(new Posterior(INPUTS, Temper.STEADY), 50, sloppy)).isGreaterThanOrEqualTo(75);
    }

    @Test
    void aBlendSoonFindsTheForecastToTrust() {
        assertThat(lateHits(new Blend(6), 60, (round, guesses, last) -> guesses[5]))
                .isGreaterThan(97);
    }

    @Test
    void onlyTurnsFollowAPlayerWhoTurnsItsGuessOnInEveryRound() {
        Truth spinning = (round, guesses, last) -> (guesses[3] + round) % 3;

        assertThat(lateHits(new Turns(3), 60, spinning)).isEqualTo(100);
        assertThat(lateHits(new Hedge(2, Whose.OTHER, 5, 14, 0), 60, spinning)).isLessThan(50);
    }

    private static Regression regression(boolean byOutcome) {
        return new Regression(INPUTS, Whose.OTHER, byOutcome, 2000, 0.015f, 10);
    }

    /** Counts how often the mixer's forecast is right in the 100 rounds after its training on random guesses. */
    private static int lateHits(Mixer mixer, int training, Truth truth) {
        SplittableRandom random = new SplittableRandom(1);
        Arrows row = new Arrows(INPUTS + 1);
        int hits = 0;
        int outcome = 0;
        for (int round = 0; round < training + 100; round++) {
            int[] guesses = random.ints(INPUTS, 0, 3).toArray();
            row.filled = 0;
            for (int i = 0; i < INPUTS; i++) {
                row.add(Cycle.x(guesses[i]), Cycle.y(guesses[i]));
            }
            mixer.mix(row);
            int place = truth.place(round, guesses, outcome);
            if (round >= training && likeliest(row.x[INPUTS], row.y[INPUTS]) == place) {
                hits++;
            }
            mixer.learn(row, INPUTS, guesses[INPUTS - 1], place);
            outcome = Cycle.minus(guesses[INPUTS - 1], place);
        }
        return hits;
    }

    private static int likeliest(float x, float y) {
        return Collections.max(List.of(0, 1, 2), Comparator.comparingDouble(place -> Cycle.towards(place, x, y)));
    }

    @Test
    void aHedgeWhoseWeightsCouldOverflowIsRefused() {
        assertThatThrownBy(() -> new Hedge(2, Whose.OWN, 9, 9, 0)).hasMessageContaining("overflow");
    }
}
