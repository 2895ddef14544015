package sps.core.bots.champion;

import java.util.Arrays;
import sps.core.bots.simple.Whose;

/**
 * Online softmax regression with one complex weight for each arrow. It finds players that several predictors explain
 * only together.
 */
final class Regression implements Mixer {
    /** Rates fall with the root of the squared errors, which start at this, so a sure player is learnt the fastest. */
    private static final float FIRST_ERRORS = 27;

    private final Whose side;
    private final float keep;
    private final float rate;
    private final float squaredLead;
    private final Arrows[] gradients;
    private float squaredErrors;
    private int outcome;

    /**
     * Mixes the first {@code count} arrows to guess at one side's shapes, as a {@link Hedge} does, and may keep weights
     * apart by how the last round went. The rate must be small, since most weights fit only noise. It has doubled for a
     * weight that is {@code lead} rounds ahead, so the few that matter outrun the rest.
     */
    Regression(int count, Whose side, boolean byOutcome, float memory, float rate, float lead) {
        this.side = side;
        this.keep = Fading.keep(memory);
        this.rate = rate;
        this.squaredLead = lead * lead;
        gradients = new Arrows[byOutcome ? Cycle.SIZE : 1];
        Arrays.setAll(gradients, each -> new Arrows(count));
    }

    @Override
    public void mix(Arrows row) {
        Arrows turns = gradients[outcome];
        float x = 0;
        float y = 0;
        for (int i = 0; i < turns.x.length; i++) {
            float boost = squaredLead + turns.x[i] * turns.x[i] + turns.y[i] * turns.y[i];
            x += boost * (turns.x[i] * row.x[i] - turns.y[i] * row.y[i]);
            y += boost * (turns.x[i] * row.y[i] + turns.y[i] * row.x[i]);
        }
        float pace = rate / squaredLead / (float) Math.sqrt(FIRST_ERRORS + squaredErrors / gradients.length);
        row.addByLogOdds(pace * x, pace * y);
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        int right = side.of(Cycle.plus(own, 1), other);
        float errorX = Cycle.x(right) - row.x[index];
        float errorY = Cycle.y(right) - row.y[index];
        squaredErrors = Fading.fade(squaredErrors, keep) + errorX * errorX + errorY * errorY;
        Arrows turns = gradients[outcome];
        // As Arrows.trackTurn does, but one loop for both axes would not be vectorised.
        for (int i = 0; i < turns.x.length; i++) {
            turns.x[i] = Fading.fade(turns.x[i], keep) + (errorX * row.x[i] + errorY * row.y[i]);
        }
        for (int i = 0; i < turns.y.length; i++) {
            turns.y[i] = Fading.fade(turns.y[i], keep) + (errorY * row.x[i] - errorX * row.y[i]);
        }
        outcome = gradients.length == 1 ? 0 : Cycle.minus(own, other);
    }
}
