package sps.core.bots.champion;

import sps.core.bots.simple.Whose;

/**
 * Exponential weights over arrows in each of their three turns, by how often each has lately been right. Many programs
 * follow whichever of their guesses has lately scored best, and this works out which that is before it shows.
 */
final class Hedge implements Mixer {
    private final Whose side;
    private final float keep;
    private final float reward;
    private final float penalty;

    /** The three turns' scores add up to zero, so one arrow holds them all. */
    private final Arrows scores;

    /**
     * Mixes the first {@code count} arrows by their last {@code memory} rounds or so. Being right multiplies a weight by
     * e to the power of {@code eagerness}; times the memory, that must not pass {@link Exponential#MOST}.
     *
     * @param side whose shapes are guessed at; a guess at the champion's makes it expect what beats that
     * @param byPayoff whether a guess is also marked down when acting on it would have lost, and not merely drawn
     */
    Hedge(int count, Whose side, float memory, float eagerness, boolean byPayoff) {
        if (memory * eagerness > Exponential.MOST) {
            throw new IllegalArgumentException("weights could overflow: " + memory + " times " + eagerness);
        }
        this.side = side;
        this.keep = Fading.keep(memory);
        this.penalty = byPayoff ? eagerness / 2 : 0;
        this.reward = eagerness - penalty;
        this.scores = new Arrows(count);
    }

    @Override
    public void mix(Arrows row) {
        float x = 0;
        float y = 0;
        float total = 0;
        for (int i = 0; i < scores.x.length; i++) {
            float unturned = Exponential.rough(scores.x[i]);
            float up = Exponential.rough(Cycle.towards(1, scores.x[i], scores.y[i]));
            float down = Exponential.rough(Cycle.towards(2, scores.x[i], scores.y[i]));
            x += Cycle.x(unturned, up, down) * row.x[i] - Cycle.y(up, down) * row.y[i];
            y += Cycle.x(unturned, up, down) * row.y[i] + Cycle.y(up, down) * row.x[i];
            total += unturned + up + down;
        }
        row.add(x / total, y / total);
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        int right = side.of(Cycle.plus(own, 1), other);
        int losing = Cycle.plus(right, 1);
        float x = reward * Cycle.x(right) - penalty * Cycle.x(losing);
        scores.trackTurns(row, x, reward * Cycle.y(right) - penalty * Cycle.y(losing), keep);
    }
}
