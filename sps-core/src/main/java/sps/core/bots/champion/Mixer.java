package sps.core.bots.champion;

/** Makes one forecast of many arrows, and learns how from the shapes that come. The two calls alternate. */
interface Mixer {
    /** Writes the forecast: the mean arrow of the next shape. */
    void mix(Arrows into, int index);

    /** Takes in the shape that came. The inputs must still be those of the forecast. */
    void learn(int place);
}
