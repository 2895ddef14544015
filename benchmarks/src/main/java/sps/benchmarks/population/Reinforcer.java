package sps.benchmarks.population;

/** Predicts nothing, but learns what each of its shapes has earned after each kind of round (Q-learning). */
final class Reinforcer implements Bot {
    private final Dice dice;
    private final View view;
    private final double rate;
    private final double foresight;
    private final double exploring;
    private final double[][] worth;
    private int state;

    Reinforcer(Dice dice) {
        this.dice = dice;
        view = View.ofRuns(dice);
        rate = dice.scale(0.02, 0.7);
        foresight = dice.chance(0.5) ? 0 : dice.scale(0.3, 0.95);
        exploring = dice.scale(0.01, 0.3);
        worth = new double[view.symbols(dice.table)][dice.table.shapes()];
    }

    @Override
    public int choose() {
        return dice.chance(exploring) ? dice.shape() : dice.greatest(worth[state], false);
    }

    @Override
    public void see(int own, int other) {
        int next = view.of(dice.table, own, other);
        double ahead = worth[next][dice.greatest(worth[next], true)];
        worth[state][own] += rate * (dice.table.payoff(own, other) + foresight * ahead - worth[state][own]);
        state = next;
    }
}
