package sps.core.bots.simple;

import java.util.random.RandomGenerator;

/**
 * Plays each shape in proportion to how much better it would have done so far (Hart and Mas-Colell, 2000). Its
 * expected loss per round tends to zero against anyone on any table, whereas uniform play loses on unbalanced ones.
 */
public final class RegretMatching implements Strategy {
    private final Table table;
    private final RandomGenerator random;
    private final double[] regrets;
    private double total;

    /** Starts with no regrets. */
    public RegretMatching(Table table, RandomGenerator random) {
        this.table = table;
        this.random = random;
        this.regrets = new double[table.size()];
    }

    @Override
    public int choose() {
        double left = random.nextDouble();
        for (int shape = 0; shape < regrets.length - 1; shape++) {
            left -= chance(shape);
            if (left < 0) {
                return shape;
            }
        }
        return regrets.length - 1;
    }

    @Override
    public void see(int own, int other) {
        double expected = 0;
        for (int shape = 0; shape < regrets.length; shape++) {
            expected += chance(shape) * table.payoff(shape, other);
        }
        total = 0;
        for (int shape = 0; shape < regrets.length; shape++) {
            regrets[shape] += table.payoff(shape, other) - expected;
            total += Math.max(0, regrets[shape]);
        }
    }

    private double chance(int shape) {
        return total == 0 ? 1.0 / regrets.length : Math.max(0, regrets[shape]) / total;
    }
}
