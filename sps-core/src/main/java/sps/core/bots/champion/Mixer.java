package sps.core.bots.champion;

/** Forecasts the other side's next shape, from the arrows that stand before its own in the row. The calls alternate. */
interface Mixer {
    /** Writes the forecast: the mean arrow of the next shape. */
    void mix(Arrows row, int index);

    /** Takes in the round that came. The row must be as the forecast left it. */
    void learn(Arrows row, int index, int own, int other);
}
