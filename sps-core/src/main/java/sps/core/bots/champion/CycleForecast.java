package sps.core.bots.champion;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import sps.core.bots.champion.Posterior.Temper;
import sps.core.bots.simple.Whose;

/** What three shapes allow besides. {@link Predictors} fill a row of arrows, and each {@link Mixer} adds one to it. */
final class CycleForecast {
    /** Room for the row, which is first filled as it is laid out. */
    private static final int MOST_ARROWS = 144;

    /** In a memory this short each round outweighs all those before it, so the longest streak wins. */
    private static final float STREAK = 1.8f;

    /** Momentum opens with an extra say, which runs out over the rounds that the others need. */
    private static final float OPENING_BONUS = 4;

    private static final int OPENING_ROUNDS = 12;

    /** The chance, in any round, that the better of the blend and the shadows becomes the worse. */
    private static final float SWITCHING = 0.0003f;

    /** What momentum adds to each place's chance while the match is young. */
    final float[] opening = new float[Cycle.SIZE];

    private final Arrows row = new Arrows(MOST_ARROWS);
    private final List<Mixer> mixers = new ArrayList<>();
    private final List<Integer> firstArrows = new ArrayList<>();
    private final Predictors predictors;
    private final int momentum;
    private final float[] chances = new float[Cycle.SIZE];
    private final float[] shadowsPart = new float[Cycle.SIZE];
    private float shadowsWeight = SWITCHING;
    float openingBonus = OPENING_BONUS;

    /** Takes the recall of the champion's own runs first. */
    CycleForecast(RoundBits past, List<Recall> recalls, RandomGenerator random) {
        predictors = new Predictors(past, recalls);
        int matches = add(predictors::longestMatches);
        // Programs mostly pick by streak or by their last few rounds, and follow the leader all but blindly.
        for (Whose side : Whose.values()) {
            for (boolean byPayoff : List.of(false, true)) {
                add(new Hedge(matches, side, STREAK, 30, byPayoff));
                add(new Hedge(matches, side, 5, 14, byPayoff));
            }
        }
        int pickers = add(new Hedge(row.filled, Whose.OWN, STREAK, 30, true)); // A picker among pickers.
        int ownRuns = add(into -> predictors.runs(recalls.get(0), into));
        recalls.stream().skip(1).forEach(recall -> add(into -> predictors.runs(recall, into)));
        int inputs = add(predictors::counts);
        // A program may add several counts up and beat the leader, so this learns what each weighs.
        int leads = add(predictors::leads);
        momentum = add(new Blend(leads - inputs));
        add(new Momentum(random));
        add(new Hedge(ownRuns, Whose.OWN, 10, 1, false)); // A quick learner of the champion's runs.
        add(new Regression(inputs, false));
        add(new Regression(inputs, true));
        add(new Posterior(pickers, Temper.RESTLESS));
        add(new Posterior(inputs, Temper.RESTLESS));
        add(new Posterior(inputs, Temper.STEADY));
        add(new Blend(row.filled - leads));
    }

    /** Lays a mixer's arrows out by having it write them, and returns the length of the row so far. */
    private int add(Mixer mixer) {
        mixers.add(mixer);
        firstArrows.add(row.filled);
        mixer.mix(row);
        return row.filled;
    }

    /** Weighs the shadows' chances against its own by Bayes' rule, in an array that the next call changes. */
    float[] forecast(float[] shadows) {
        row.filled = 0;
        for (Mixer mixer : mixers) {
            mixer.mix(row);
        }
        for (int place = 0; place < Cycle.SIZE; place++) {
            shadowsPart[place] = shadowsWeight * shadows[place];
            chances[place] = shadowsPart[place]
                    + (1 - shadowsWeight) * Math.max(0, 1f / Cycle.SIZE + excess(place, row.filled - 1));
            opening[place] = openingBonus * excess(place, momentum);
        }
        return chances;
    }

    private float excess(int place, int index) {
        return Cycle.towards(place, row.x[index], row.y[index]) * 2 / 3;
    }

    void see(int own, int other) {
        shadowsWeight = SWITCHING + (1 - 2 * SWITCHING) * shadowsPart[other] / chances[other];
        openingBonus = Math.max(0, openingBonus - OPENING_BONUS / OPENING_ROUNDS);
        for (int each = 0; each < mixers.size(); each++) {
            mixers.get(each).learn(row, firstArrows.get(each), own, other);
        }
        predictors.see(own, other);
    }
}
