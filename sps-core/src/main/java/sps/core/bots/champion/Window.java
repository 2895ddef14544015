package sps.core.bots.champion;

/** Counts the champion's shapes in the last so many rounds, up to 63. */
final class Window extends Evidence {
    private final long ages;

    Window(int rounds) {
        ages = (1L << rounds) - 1;
    }

    void see(RoundBits annals) {
        set(count(annals, 0), count(annals, 1), count(annals, 2));
    }

    private int count(RoundBits annals, int place) {
        return Long.bitCount(annals.word(0, RoundBits.OWN + place) & ages);
    }
}
