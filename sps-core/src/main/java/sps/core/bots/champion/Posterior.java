package sps.core.bots.champion;

import java.util.Arrays;

/**
 * The chance, by Bayes' rule, that the other side is following each arrow in each of its three turns. A player may
 * change plan in any round, and then often goes back to one that it has used before. So a change is noticed in a few
 * rounds, and a return sooner still.
 */
final class Posterior implements Mixer {
    /**
     * What is assumed of the player.
     *
     * @param faith how closely a plan is followed, from 0 to under 1
     * @param switching the chance of a change of plan in any round
     * @param novelty the share of such changes that may lead to any plan, used before or not
     */
    record Temper(float faith, float switching, float novelty) {
        static final Temper RESTLESS = new Temper(0.92f, 0.08f, 0.02f);
        static final Temper STEADY = new Temper(0.68f, 0.004f, 0.6f);
    }

    /** The last 125 rounds or so tell which plans are in use. */
    private static final float HABIT_RATE = 0.008f;

    private final Temper temper;

    /** By turn and arrow, the chance now, and the chance that a change of plan leads there. */
    private final float[][] chances;

    private final float[][] habits;
    private float total;

    /** Mixes the first {@code count} arrows. */
    Posterior(int count, Temper temper) {
        this.temper = temper;
        this.chances = new float[Cycle.SIZE][count];
        this.habits = new float[Cycle.SIZE][count];
        for (int turn = 0; turn < Cycle.SIZE; turn++) {
            Arrays.fill(chances[turn], 1f / (Cycle.SIZE * count));
            Arrays.fill(habits[turn], 1f / (Cycle.SIZE * count));
        }
    }

    @Override
    public void mix(Arrows row) {
        float[] unturned = chances[0];
        float[] up = chances[1];
        float[] down = chances[2];
        float x = 0;
        float y = 0;
        float sum = 0;
        for (int i = 0; i < unturned.length; i++) {
            float turnX = Cycle.x(unturned[i], up[i], down[i]);
            float turnY = Cycle.y(up[i], down[i]);
            x += turnX * row.x[i] - turnY * row.y[i];
            y += turnX * row.y[i] + turnY * row.x[i];
            sum += unturned[i] + up[i] + down[i];
        }
        total = sum;
        row.add(x / sum, y / sum);
    }

    @Override
    public void learn(Arrows row, int index, int own, int other) {
        float scale = 1 / (total * (1 + temper.faith() * Cycle.towards(other, row.x[index], row.y[index])));
        float novelty = temper.novelty() / (Cycle.SIZE * chances[0].length);
        float used = 1 - temper.novelty();
        for (int turn = 0; turn < Cycle.SIZE; turn++) {
            float rightX = scale * temper.faith() * Cycle.x(Cycle.minus(other, turn));
            float rightY = scale * temper.faith() * Cycle.y(Cycle.minus(other, turn));
            float[] chance = chances[turn];
            float[] habit = habits[turn];
            // One loop for both would not be vectorised.
            for (int i = 0; i < chance.length; i++) {
                chance[i] *= scale + rightX * row.x[i] + rightY * row.y[i];
            }
            for (int i = 0; i < chance.length; i++) {
                habit[i] += HABIT_RATE * (used * chance[i] + novelty - habit[i]);
                chance[i] += temper.switching() * (habit[i] - chance[i]);
            }
        }
    }
}
