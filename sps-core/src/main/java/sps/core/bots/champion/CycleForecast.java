package sps.core.bots.champion;

import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import sps.core.bots.champion.Posterior.Temper;

/** What three shapes allow besides. {@link Predictors} fill a row of arrows, and each {@link Mixer} adds one to it. */
final class CycleForecast {
    /** Room for the row, which is first filled as it is laid out. */
    private static final int MOST_ARROWS = 144;

    /** The chance, in any round, that the better of the blend and the shadows becomes the worse. */
    private static final float SWITCHING = 0.0003f;

    private final Arrows row = new Arrows(MOST_ARROWS);
    private final List<Mixer> mixers = new ArrayList<>();
    private final int[] firstArrows = new int[MOST_ARROWS];
    private final Predictors predictors;
    private final float[] chances = new float[Cycle.SIZE];
    private float shadowsWeight = SWITCHING;

    CycleForecast(RoundBits past, List<Recall> recalls, RandomGenerator random) {
        predictors = new Predictors(past, recalls);
        int matches = add(predictors::longestMatches);
        // Programs mostly pick by streak or by their last few rounds, and follow the leader all but blindly.
        for (var side : List.of(OWN, OTHER)) {
            add(new Hedge(matches, side, 1.7f, 30, 0.2f));
            add(new Hedge(matches, side, 5, 14, 0));
            add(new Hedge(matches, side, 5, 13, 0.5f));
        }
        add(new Hedge(matches + Hedge.GUESSES, OWN, 3.3f, 4, 0.4f)); // A picker among those six.
        int slowPicker = add(new Hedge(matches, OWN, 16, 4, 0.5f));
        int slowSelfPicker = add(new Hedge(matches, OTHER, 16, 3, 0.5f));
        add(new Hedge(matches, OWN, 300, 0.2f, 0.2f));
        int lags = add(predictors::lastRounds);
        // Some pick among the shapes of a few rounds ago.
        add(new Hedge(lags + 2, OWN, 6, 3, 0.5f));
        add(new Hedge(lags + 2 + Hedge.GUESSES, OWN, 6, 3, 0.5f));
        add(predictors::counts);
        int inputs = add(predictors::leads);
        // A program may add several counts up and beat the leader, so this learns what each weighs.
        int forecasts = add(new Blend(row.filled - inputs));
        add(new Momentum(past, random));
        add(new Regression(inputs, OTHER, false, 2000, 0.015f, 10));
        add(new Regression(inputs, OWN, false, 23, 0.045f, 5)); // What has lately given the champion away.
        add(new Regression(inputs, OTHER, true, 2000, 0.015f, 10));
        add(new Posterior(lags, Temper.RESTLESS)); // Among the matches and their pickers alone.
        add(new Posterior(inputs, Temper.RESTLESS));
        add(new Posterior(inputs, Temper.STEADY));
        add(new Turns(slowPicker));
        add(new Turns(slowSelfPicker));
        // Momentum starts with most weight, since people give the filter little time to find out that it deserves it.
        add(new Blend(row.filled - forecasts, 0.1f, 0.95f, 0.4f, 0.15f));
    }

    /** Lays a mixer's arrows out by having it write them, and returns the index of the first. */
    private int add(Mixer mixer) {
        int first = row.filled;
        firstArrows[mixers.size()] = first;
        mixers.add(mixer);
        mixer.mix(row);
        return first;
    }

    /** Weighs the shadows' chances against its own by Bayes' rule, in an array that the next call changes. */
    float[] forecast(Shadows shadows) {
        float[] theirs = shadows.forecast(shadowsWeight);
        row.filled = 0;
        for (Mixer mixer : mixers) {
            mixer.mix(row);
        }
        for (int place = 0; place < Cycle.SIZE; place++) {
            chances[place] = shadowsWeight * theirs[place] + ownPart(place);
        }
        return chances;
    }

    private float ownPart(int place) {
        float towards = Cycle.towards(place, row.x[row.filled - 1], row.y[row.filled - 1]);
        return (1 - shadowsWeight) * Math.max(0, 1 + 2 * towards) / Cycle.SIZE;
    }

    void see(int own, int other, float shadowsChance) {
        float shadowsPart = shadowsWeight * shadowsChance;
        shadowsWeight = SWITCHING + (1 - 2 * SWITCHING) * shadowsPart / (shadowsPart + ownPart(other));
        for (int each = 0; each < mixers.size(); each++) {
            mixers.get(each).learn(row, firstArrows[each], own, other);
        }
        predictors.see(own, other);
    }
}
