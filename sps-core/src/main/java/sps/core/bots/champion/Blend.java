package sps.core.bots.champion;

/**
 * Softmax regression over a few forecasts, learnt by a Kalman filter. Forecasts largely agree, and tracking how their
 * weights depend on each other tells them apart in far fewer rounds than gradient steps would.
 */
final class Blend implements Mixer {
    /** Each first weight holds give or take about 0.3. */
    private static final float FIRST_VARIANCE = 0.08f;

    /** The share of its certainty lost each round, so that the weights can follow a player who changes. */
    private static final float DOUBT = 0.003f;

    /** The least that one round counts for; a filter that was sure and wrong would otherwise leap. */
    private static final float LEAST_INFORMATION = 0.04f;

    private final float[] weights;
    private final float[][] covariance;
    private final float[] gains;
    private final float[] along;

    /** Mixes the {@code count} arrows just before its own. Those that are given no first weight start with 0.2. */
    Blend(int count, float... firstWeights) {
        weights = new float[count];
        covariance = new float[count][count];
        gains = new float[count];
        along = new float[count];
        for (int i = 0; i < count; i++) {
            weights[i] = i < firstWeights.length ? firstWeights[i] : 0.2f;
            covariance[i][i] = FIRST_VARIANCE;
        }
    }

    @Override
    public void mix(Arrows row) {
        row.addByLogOdds(dot(weights, row.x, row.filled), dot(weights, row.y, row.filled));
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        float information = Math.max(LEAST_INFORMATION, 1 - row.x[index] * row.x[index] - row.y[index] * row.y[index]);
        // It measures along the error alone, across which there is nothing to correct. That halves the work.
        float errorX = Cycle.x(other) - row.x[index];
        float errorY = Cycle.y(other) - row.y[index];
        float error = (float) Math.sqrt(errorX * errorX + errorY * errorY) + 1e-6f;
        for (int i = 0, arrow = index - along.length; i < along.length; i++, arrow++) {
            along[i] = (row.x[arrow] * errorX + row.y[arrow] * errorY) / error;
        }
        for (int i = 0; i < along.length; i++) {
            gains[i] = dot(covariance[i], along, along.length);
        }
        float damping = 1 / (1 + information * dot(gains, along, along.length));
        for (int i = 0; i < along.length; i++) {
            weights[i] += gains[i] * damping * error;
            float[] spread = covariance[i];
            float learnt = gains[i] * damping * information;
            for (int j = 0; j < along.length; j++) {
                spread[j] = Fading.fade(spread[j] - learnt * gains[j], 1 - DOUBT);
            }
            spread[i] += DOUBT * FIRST_VARIANCE;
        }
    }

    private static float dot(float[] factors, float[] axis, int end) {
        float sum = 0;
        for (int i = 0; i < factors.length; i++) {
            sum += factors[i] * axis[end - factors.length + i];
        }
        return sum;
    }
}
