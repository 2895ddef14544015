package sps.core.bots.champion;

import java.util.Arrays;

/**
 * Online softmax regression with one complex weight for each arrow. It finds players that several predictors explain
 * only together.
 */
final class Regression implements Mixer {
    /** Small, since over a hundred weights that mostly fit noise are added up. */
    private static final float RATE = 0.013f;

    /** A weight's rate grows with its square, so the few that matter outrun the rest: double once 10 rounds ahead. */
    private static final float BOOST = RATE / (10 * 10);

    /** Long enough for faint patterns, yet a change of plan wears off. */
    private static final float KEEP = Fading.keep(2048);

    /** Rates fall with the root of the squared errors, which start at this, so a sure player is learnt the fastest. */
    private static final float FIRST_ERRORS = 40;

    private final Arrows[] gradients;
    private float squaredErrors;
    private int outcome;

    /** Mixes the first {@code count} arrows, and may keep weights apart by how the last round went. */
    Regression(int count, boolean byOutcome) {
        gradients = new Arrows[byOutcome ? Cycle.SIZE : 1];
        Arrays.setAll(gradients, each -> new Arrows(count));
    }

    @Override
    public void mix(Arrows row) {
        Arrows turns = gradients[outcome];
        float x = 0;
        float y = 0;
        for (int i = 0; i < turns.x.length; i++) {
            float rate = RATE + BOOST * (turns.x[i] * turns.x[i] + turns.y[i] * turns.y[i]);
            x += rate * (turns.x[i] * row.x[i] - turns.y[i] * row.y[i]);
            y += rate * (turns.x[i] * row.y[i] + turns.y[i] * row.x[i]);
        }
        float pace = 1 / (float) Math.sqrt(FIRST_ERRORS + squaredErrors / gradients.length);
        row.addByLogOdds(pace * x, pace * y);
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        float errorX = Cycle.x(other) - row.x[index];
        float errorY = Cycle.y(other) - row.y[index];
        squaredErrors = Fading.fade(squaredErrors, KEEP) + errorX * errorX + errorY * errorY;
        gradients[outcome].trackTurns(row, errorX, errorY, KEEP);
        outcome = Cycle.minus(own, other) % gradients.length;
    }
}
