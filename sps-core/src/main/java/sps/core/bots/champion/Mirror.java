package sps.core.bots.champion;

/** Supposes that the other side is a learner too: forecasts the champion's own shape, and expects what beats it. */
final class Mirror implements Mixer {
    private final Mixer ofOwnShapes;

    Mirror(Mixer ofOwnShapes) {
        this.ofOwnShapes = ofOwnShapes;
    }

    @Override
    public void mix(Arrows into, int index) {
        ofOwnShapes.mix(into, index);
        float x = into.x[index];
        float y = into.y[index];
        into.set(index, -0.5f * x - Cycle.SINE * y, Cycle.SINE * x - 0.5f * y);
    }

    /** Takes in the champion's own shape. */
    @Override
    public void learn(int place) {
        ofOwnShapes.learn(place);
    }
}
