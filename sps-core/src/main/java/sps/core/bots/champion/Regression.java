package sps.core.bots.champion;

/**
 * Online softmax regression with one complex weight for each arrow. It finds players that several predictors explain
 * only together.
 */
final class Regression implements Mixer {
    /** Small, since over a hundred weights that mostly fit noise are added up. */
    private static final float RATE = 0.001f;

    /** A weight's rate grows with its square, so the few that matter outrun the rest: double once 12 rounds ahead. */
    private static final float BOOST = RATE / (12 * 12);

    /** Long enough for faint patterns, yet a change of plan wears off. */
    private static final float KEEP = Fading.keep(1024);

    private final Arrows inputs;
    private final Arrows gradients;
    private final Softmax forecast = new Softmax();

    /** Mixes the first {@code count} inputs. */
    Regression(Arrows inputs, int count) {
        this.inputs = inputs;
        this.gradients = new Arrows(count);
    }

    @Override
    public void mix(Arrows into, int index) {
        float x = 0;
        float y = 0;
        for (int i = 0; i < gradients.size(); i++) {
            float turnX = gradients.x[i];
            float turnY = gradients.y[i];
            float rate = RATE + BOOST * (turnX * turnX + turnY * turnY);
            x += rate * (turnX * inputs.x[i] - turnY * inputs.y[i]);
            y += rate * (turnX * inputs.y[i] + turnY * inputs.x[i]);
        }
        forecast.set(x, y);
        into.set(index, forecast.x(), forecast.y());
    }

    @Override
    public void learn(int place) {
        gradients.trackTurns(inputs, Cycle.x(place) - forecast.x(), Cycle.y(place) - forecast.y(), KEEP);
    }
}
