package sps.core.bots.champion;

import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.Optional;
import java.util.random.RandomGenerator;
import sps.core.bots.champion.Posterior.Temper;
import sps.core.bots.simple.Hunch;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;

/**
 * The champion on three shapes. The {@link Predictors} fill a row of arrows, and the mixers add theirs in turn: first
 * the pickers, in a gap after the longest matches, and then the forecasts, at the end.
 */
public final class CycleChampion implements Strategy {
    private static final int PICKERS = 5;
    private static final int FORECASTS = 7;

    /** In a memory this short each round outweighs all those before it, so the longest streak wins. */
    private static final float STREAK = 1.8f;

    /** Momentum opens with an extra say, which runs out over the rounds that the others need. */
    private static final float OPENING_BONUS = 4;

    private static final int OPENING_ROUNDS = 12;

    /** Chance moves the forecast by up to half of this each way, so that close calls cannot be foreseen. */
    private static final float JITTER = 0.01f;

    private final RandomGenerator random;
    private final int[] shapeAt = new int[Cycle.SIZE];
    private final int[] placeOf = new int[Cycle.SIZE];
    private final Predictors predictors = new Predictors(PICKERS);
    private final Arrows row = new Arrows(predictors.size() + FORECASTS);
    private final Mixer[] mixers;
    private int reply;
    private float openingBonus = OPENING_BONUS;

    /** Starts with no rounds seen, on a table whose three shapes beat each other in a cycle. */
    public CycleChampion(Payoffs table, RandomGenerator random) {
        this.random = random;
        // The cycle starts anywhere, so that no shape is special, and the first move is a fair throw.
        int shape = random.nextInt(Cycle.SIZE);
        for (int place = 0; place < Cycle.SIZE; place++) {
            shapeAt[place] = shape;
            placeOf[shape] = place;
            shape = table.counters(shape)[0];
        }
        int matches = Predictors.LONGEST_MATCHES;
        int inputs = predictors.size() + 2;
        // Programs mostly pick by streak or by their last few rounds, and follow the leader all but blindly.
        mixers = new Mixer[] {
            new Hedge(matches, OWN, STREAK, 30),
            new Hedge(matches, OTHER, STREAK, 30),
            new Hedge(matches, OWN, 5, 4),
            new Hedge(matches, OTHER, 5, 4),
            new Hedge(matches + PICKERS - 1, OWN, STREAK, 30), // A picker among pickers.
            new Momentum(random),
            new Hedge(matches + PICKERS + Recall.ARROWS, OWN, 16, 1), // A quick learner of the champion's runs.
            new Regression(inputs, false),
            new Regression(inputs, true),
            new Posterior(inputs, Temper.RESTLESS),
            new Posterior(inputs, Temper.STEADY),
            new Blend(FORECASTS - 1)
        };
    }

    private int indexOf(int mixer) {
        return mixer + (mixer < PICKERS ? Predictors.LONGEST_MATCHES : predictors.size() - PICKERS);
    }

    @Override
    public int choose() {
        predictors.predict(row);
        for (int each = 0; each < mixers.length; each++) {
            mixers[each].mix(row, indexOf(each));
        }
        reply = Cycle.reply(forecast(row.x), forecast(row.y));
        return shapeAt[reply];
    }

    @Override
    public Optional<Hunch> hunch() {
        boolean byMomentum = openingBonus * lead(predictors.size()) > lead(row.size() - 1);
        return Hunch.of(
                shapeAt[Cycle.minus(reply, 1)],
                byMomentum ? Hunch.Reason.MOST_PEOPLE : Hunch.Reason.PATTERN,
                lead(byMomentum ? predictors.size() : row.size() - 1));
    }

    /** What a forecast expects the reply to win. */
    private float lead(int index) {
        float wins = Cycle.towards(Cycle.minus(reply, 1), row.x[index], row.y[index]);
        return (wins - Cycle.towards(Cycle.plus(reply, 1), row.x[index], row.y[index])) * 2 / 3;
    }

    private float forecast(float[] axis) {
        return axis[axis.length - 1] + openingBonus * axis[predictors.size()] + JITTER * (random.nextFloat() - 0.5f);
    }

    @Override
    public void see(int own, int other) {
        openingBonus = Math.max(0, openingBonus - OPENING_BONUS / OPENING_ROUNDS);
        for (int each = 0; each < mixers.length; each++) {
            mixers[each].learn(row, indexOf(each), placeOf[own], placeOf[other]);
        }
        predictors.see(placeOf[own], placeOf[other]);
    }
}
