package sps.core.bots.champion;

/** A row of {@linkplain Cycle arrows}, kept as two plain arrays so that loops over them use vector instructions. */
final class Arrows {
    final float[] x;
    final float[] y;

    /** How many have been written, in a row that is filled from its start. */
    int filled;

    Arrows(int size) {
        x = new float[size];
        y = new float[size];
    }

    void add(float newX, float newY) {
        x[filled] = newX;
        y[filled++] = newY;
    }

    /** Adds the mean arrow of the three places, given their weights. */
    void addMean(float first, float second, float third) {
        float total = first + second + third;
        add(Cycle.x(first, second, third) / total, Cycle.y(second, third) / total);
    }

    /** Reads an arrow as log-odds for the three places, and adds the mean arrow of the chances that result. */
    void addByLogOdds(float oddsX, float oddsY) {
        float most = Math.max(oddsX, Cycle.towards(1, oddsX, Math.abs(oddsY)));
        float second = Exponential.rough(Cycle.towards(1, oddsX, oddsY) - most);
        float third = Exponential.rough(Cycle.towards(2, oddsX, oddsY) - most);
        addMean(Exponential.rough(oddsX - most), second, third);
    }

    /** Fades each arrow, then adds the target as seen from the matching input: the turn that would have been right. */
    void trackTurns(Arrows inputs, float targetX, float targetY, float keep) {
        // One loop for both would not be vectorised.
        for (int i = 0; i < x.length; i++) {
            x[i] = Fading.fade(x[i], keep) + (targetX * inputs.x[i] + targetY * inputs.y[i]);
        }
        for (int i = 0; i < y.length; i++) {
            y[i] = Fading.fade(y[i], keep) + (targetY * inputs.x[i] - targetX * inputs.y[i]);
        }
    }
}
