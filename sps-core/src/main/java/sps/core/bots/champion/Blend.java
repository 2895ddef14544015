package sps.core.bots.champion;

/**
 * Softmax regression over a few forecasts, learnt by a Kalman filter. Forecasts largely agree, and tracking how their
 * weights depend on each other tells them apart in far fewer rounds than gradient steps would.
 */
final class Blend implements Mixer {
    /** Weights start equal, give or take about a half. */
    private static final double FIRST_VARIANCE = 0.25;

    /** The share of its certainty lost each round, so that the weights can follow a player who changes. */
    private static final double DOUBT = 0.001;

    /** The least that one round counts for; a filter that was sure and wrong would otherwise leap. */
    private static final double LEAST_INFORMATION = 0.05;

    private final Arrows inputs;
    private final int from;
    private final double[] weights;
    private final double[][] covariance;
    private final double[] gains;
    private final Softmax forecast = new Softmax();

    /** Mixes the inputs from {@code from} up to, but not including, {@code to}. */
    Blend(Arrows inputs, int from, int to) {
        int count = to - from;
        this.inputs = inputs;
        this.from = from;
        this.weights = new double[count];
        this.covariance = new double[count][count];
        this.gains = new double[count];
        for (int i = 0; i < count; i++) {
            weights[i] = 1.0 / count;
            covariance[i][i] = FIRST_VARIANCE;
        }
    }

    @Override
    public void mix(Arrows into, int index) {
        forecast.set(dot(weights, inputs.x), dot(weights, inputs.y));
        into.set(index, forecast.x(), forecast.y());
    }

    @Override
    public void learn(int place) {
        double variance = (1 - forecast.x() * forecast.x() - forecast.y() * forecast.y()) / 2;
        double information = Math.max(LEAST_INFORMATION, variance);
        correct(inputs.x, Cycle.x(place) - forecast.x(), information);
        correct(inputs.y, Cycle.y(place) - forecast.y(), information);
        for (int i = 0; i < weights.length; i++) {
            for (int j = 0; j < weights.length; j++) {
                covariance[i][j] = Fading.fade(covariance[i][j], 1 - DOUBT);
            }
            covariance[i][i] += DOUBT * FIRST_VARIANCE;
        }
    }

    private void correct(float[] axis, double error, double information) {
        for (int i = 0; i < gains.length; i++) {
            gains[i] = dot(covariance[i], axis);
        }
        double damping = 1 / (1 + information * dot(gains, axis));
        for (int i = 0; i < gains.length; i++) {
            weights[i] += gains[i] * damping * error;
            for (int j = 0; j < gains.length; j++) {
                covariance[i][j] -= gains[i] * gains[j] * damping * information;
            }
        }
    }

    private double dot(double[] factors, float[] axis) {
        double sum = 0;
        for (int i = 0; i < factors.length; i++) {
            sum += factors[i] * axis[from + i];
        }
        return sum;
    }
}
