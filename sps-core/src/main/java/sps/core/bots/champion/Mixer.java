package sps.core.bots.champion;

/** Adds arrows to a row. Most add one forecast of the other side's next shape, from those before it. The calls alternate. */
interface Mixer {
    void mix(Arrows row);

    /** Takes in the round that came. The row must be as it was left, with this one's first arrow at the index. */
    default void learn(Arrows row, int index, int own, int other) {}
}
