package sps.core.bots.champion;

/**
 * Exponential weights over every arrow in each of its three turns, by what playing against it would have won. It soon
 * finds a player that one predictor explains alone.
 */
final class Hedge implements Mixer {
    /** Weights under e^-4 of the best hardly count, and skipping them saves most of the work. */
    private static final float NEGLIGIBLE = 4;

    private final Arrows inputs;
    private final float keep;
    private final float eagerness;

    /** The three turns' returns add up to zero, so one arrow holds them all. */
    private final Arrows turns;

    /** The return of each input's best turn. */
    private final float[] returns;

    /**
     * Mixes the first {@code count} inputs by their last {@code memory} rounds or so. Each unit of return multiplies a
     * weight by e to the power of {@code eagerness}.
     */
    Hedge(Arrows inputs, int count, int memory, float eagerness) {
        this.inputs = inputs;
        this.keep = Fading.keep(memory);
        this.eagerness = eagerness;
        this.turns = new Arrows(count);
        this.returns = new float[count];
    }

    @Override
    public void mix(Arrows into, int index) {
        float best = 0;
        for (int i = 0; i < returns.length; i++) {
            float turned = Cycle.SINE * Math.abs(turns.y[i]) - 0.5f * turns.x[i];
            // The greater of the two, without a branch that would be a coin toss.
            returns[i] = 0.5f * (turns.x[i] + turned + Math.abs(turns.x[i] - turned));
            if (returns[i] > best) {
                best = returns[i];
            }
        }
        float least = best - NEGLIGIBLE / eagerness;
        float x = 0;
        float y = 0;
        float total = 0;
        for (int i = 0; i < returns.length; i++) {
            if (returns[i] > least) {
                float shared = -0.5f * turns.x[i] - best;
                float apart = Cycle.SINE * turns.y[i];
                float unturned = Exponential.rough(eagerness * (turns.x[i] - best));
                float up = Exponential.rough(eagerness * (shared + apart));
                float down = Exponential.rough(eagerness * (shared - apart));
                float turnX = Cycle.x(unturned, up, down);
                float turnY = Cycle.y(up, down);
                x += turnX * inputs.x[i] - turnY * inputs.y[i];
                y += turnX * inputs.y[i] + turnY * inputs.x[i];
                total += unturned + up + down;
            }
        }
        into.set(index, x / total, y / total);
    }

    @Override
    public void learn(int place) {
        // Turned back a twelfth of a turn, the arrow scores a guess by the payoff of beating it, not by being right.
        float x = Cycle.SINE * Cycle.x(place) + 0.5f * Cycle.y(place);
        float y = Cycle.SINE * Cycle.y(place) - 0.5f * Cycle.x(place);
        turns.trackTurns(inputs, x, y, keep);
    }
}
