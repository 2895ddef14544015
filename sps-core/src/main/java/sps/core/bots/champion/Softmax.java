package sps.core.bots.champion;

/** Reads an arrow as log-odds for the three places, and holds the mean arrow of the chances that result. */
final class Softmax {
    /** Odds of e^30 to one are as good as certain, and keep a float finite. */
    private static final double MOST_LOG_ODDS = 30;

    private float x;
    private float y;

    void set(double logOddsX, double logOddsY) {
        double common = -1.5 * logOddsX;
        double apart = Cycle.SINE * logOddsY;
        double excess = Math.max(0, common + Math.abs(apart) - MOST_LOG_ODDS);
        float second = odds(common + apart - excess);
        float third = odds(common - apart - excess);
        float total = 1 + second + third;
        x = Cycle.x(1, second, third) / total;
        y = Cycle.y(second, third) / total;
    }

    float x() {
        return x;
    }

    float y() {
        return y;
    }

    private static float odds(double logOdds) {
        return (float) StrictMath.exp(Math.max(logOdds, -MOST_LOG_ODDS));
    }
}
