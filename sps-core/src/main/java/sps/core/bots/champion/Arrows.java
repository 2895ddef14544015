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

    /** Adds an arrow, divided by the root of a square. With a margin in that square, a slight lead stays short. */
    void addCapped(float newX, float newY, float square) {
        float scale = 1 / (float) Math.sqrt(square);
        add(scale * newX, scale * newY);
    }

    /** Reads an arrow as log-odds for the three places, and adds the mean arrow of the chances that result. */
    void addByLogOdds(float oddsX, float oddsY) {
        float most = Math.max(oddsX, Cycle.towards(1, oddsX, Math.abs(oddsY)));
        float second = Exponential.rough(Cycle.towards(1, oddsX, oddsY) - most);
        float third = Exponential.rough(Cycle.towards(2, oddsX, oddsY) - most);
        addMean(Exponential.rough(oddsX - most), second, third);
    }

    /** Fades one arrow, then adds the target as seen from the input: the turn that would have been right. */
    void trackTurn(int i, float inputX, float inputY, float targetX, float targetY, float keep) {
        x[i] = Fading.fade(x[i], keep) + (targetX * inputX + targetY * inputY);
        y[i] = Fading.fade(y[i], keep) + (targetY * inputX - targetX * inputY);
    }
}
