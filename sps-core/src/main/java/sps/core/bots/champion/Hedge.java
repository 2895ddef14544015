package sps.core.bots.champion;

import sps.core.bots.simple.Whose;

/**
 * Exponential weights over six arrows in each of their three turns, by how often each has lately been right. Many programs
 * follow whichever of their guesses has lately scored best, and this works out which that is before it shows.
 */
final class Hedge implements Mixer {
    /** Both sides' shapes in three views, or in three rounds. As a constant, it lets the JIT unroll the loops. */
    static final int GUESSES = 6;

    private final int first;
    private final Whose side;
    private final float keep;
    private final float reward;
    private final float penalty;

    /** The three turns' scores add up to zero, so one arrow holds them all. */
    private final Arrows scores = new Arrows(GUESSES);

    /**
     * Mixes the arrows from {@code first} on, by their last {@code memory} rounds or so. Being right multiplies a weight by
     * e to the power of {@code eagerness}; times the memory, that must not pass {@link Exponential#MOST}.
     *
     * @param side whose shapes are guessed at; a guess at the champion's makes it expect what beats that
     * @param caution 0 scores a guess by its hits, and one half by the wins less losses of acting on it
     */
    Hedge(int first, Whose side, float memory, float eagerness, float caution) {
        if (memory * eagerness > Exponential.MOST) {
            throw new IllegalArgumentException("weights could overflow: " + memory + " times " + eagerness);
        }
        this.first = first;
        this.side = side;
        this.keep = Fading.keep(memory);
        this.penalty = eagerness * caution;
        this.reward = eagerness - penalty;
    }

    @Override
    public void mix(Arrows row) {
        float x = 0;
        float y = 0;
        float total = 0;
        for (int i = 0; i < GUESSES; i++) {
            float unturned = Exponential.rough(scores.x[i]);
            float up = Exponential.rough(Cycle.towards(1, scores.x[i], scores.y[i]));
            float down = Exponential.rough(Cycle.towards(2, scores.x[i], scores.y[i]));
            x += Cycle.x(unturned, up, down) * row.x[first + i] - Cycle.y(up, down) * row.y[first + i];
            y += Cycle.x(unturned, up, down) * row.y[first + i] + Cycle.y(up, down) * row.x[first + i];
            total += unturned + up + down;
        }
        row.add(x / total, y / total);
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        int right = side.of(Cycle.plus(own, 1), other);
        float x = reward * Cycle.x(right) - penalty * Cycle.x(Cycle.plus(right, 1));
        float y = reward * Cycle.y(right) - penalty * Cycle.y(Cycle.plus(right, 1));
        for (int i = 0; i < GUESSES; i++) {
            scores.trackTurn(i, row.x[first + i], row.y[first + i], x, y, keep);
        }
    }
}
