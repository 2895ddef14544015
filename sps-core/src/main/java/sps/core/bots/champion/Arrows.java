package sps.core.bots.champion;

/** A row of {@linkplain Cycle arrows}, kept as two plain arrays so that loops over them use vector instructions. */
final class Arrows {
    final float[] x;
    final float[] y;

    Arrows(int size) {
        x = new float[size];
        y = new float[size];
    }

    int size() {
        return x.length;
    }

    void set(int index, float newX, float newY) {
        x[index] = newX;
        y[index] = newY;
    }

    /** Fades each arrow, then adds the target as seen from the matching input: the turn that would have been right. */
    void trackTurns(Arrows inputs, float targetX, float targetY, float keep) {
        float[] inputX = inputs.x;
        float[] inputY = inputs.y;
        // One loop for both would not be vectorised.
        for (int i = 0; i < x.length; i++) {
            x[i] = Fading.fade(x[i], keep) + (targetX * inputX[i] + targetY * inputY[i]);
        }
        for (int i = 0; i < y.length; i++) {
            y[i] = Fading.fade(y[i], keep) + (targetY * inputX[i] - targetX * inputY[i]);
        }
    }
}
