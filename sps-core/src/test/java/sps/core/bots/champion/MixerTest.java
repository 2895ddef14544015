package sps.core.bots.champion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class MixerTest {
    private static final int INPUTS = 8;

    @Test
    void aHedgeSoonFindsTheOneGuessThatIsRightOnceTurned() {
        assertThat(lateHits(inputs -> new Hedge(inputs, INPUTS, 100, 1), 20, guesses -> (guesses[3] + 2) % 3))
                .isEqualTo(100);
    }

    @Test
    void regressionCombinesGuessesThatAreEachOftenWrong() {
        // Each of the three alone is right in 7 rounds of 9 at most.
        ToIntFunction<int[]> majority = guesses -> guesses[1] == guesses[2] ? guesses[1] : guesses[0];

        assertThat(lateHits(inputs -> new Regression(inputs, INPUTS), 500, majority))
                .isGreaterThan(95);
    }

    @Test
    void aBlendSoonFindsTheForecastToTrust() {
        assertThat(lateHits(inputs -> new Blend(inputs, 2, INPUTS), 30, guesses -> guesses[5]))
                .isGreaterThan(97);
    }

    @Test
    void aMirrorExpectsWhatBeatsItsForecast() {
        Arrows inputs = new Arrows(2);
        inputs.set(0, Cycle.x(0), Cycle.y(0));
        Mixer mirror = new Mirror(new Hedge(inputs, 1, 100, 1));
        for (int round = 0; round < 10; round++) {
            mirror.mix(inputs, 1);
            mirror.learn(1);
        }

        assertThat(Cycle.reply(inputs.x[1], inputs.y[1])).isEqualTo(0);
    }

    /** Counts how often the mixer's forecast wins in the 100 rounds after its training on random guesses. */
    private static int lateHits(Function<Arrows, Mixer> newMixer, int training, ToIntFunction<int[]> truth) {
        SplittableRandom random = new SplittableRandom(1);
        Arrows arrows = new Arrows(INPUTS + 1);
        Mixer mixer = newMixer.apply(arrows);
        int hits = 0;
        for (int round = 0; round < training + 100; round++) {
            int[] guesses = random.ints(INPUTS, 0, 3).toArray();
            for (int i = 0; i < INPUTS; i++) {
                arrows.set(i, Cycle.x(guesses[i]), Cycle.y(guesses[i]));
            }
            mixer.mix(arrows, INPUTS);
            int place = truth.applyAsInt(guesses);
            if (round >= training && Cycle.reply(arrows.x[INPUTS], arrows.y[INPUTS]) == Cycle.plus(place, 1)) {
                hits++;
            }
            mixer.learn(place);
        }
        return hits;
    }
}
