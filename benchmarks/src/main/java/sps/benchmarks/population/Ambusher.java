package sps.benchmarks.population;

/** Plays at random until one shape is a clear favourite in the other side's last rounds, and then counters that. */
final class Ambusher implements Bot {
    private final Dice dice;
    private final Tally tally;
    private final double threshold;

    Ambusher(Dice dice) {
        this.dice = dice;
        int window = dice.between(10, 100);
        tally = Tally.ofLast(dice.table.shapes(), window);
        threshold = window * dice.scale(0.5, 0.65);
    }

    @Override
    public int choose() {
        int favourite = dice.greatest(tally.totals, true);
        return tally.totals[favourite] > threshold ? dice.table.turn(favourite, 1) : dice.shape();
    }

    @Override
    public void see(int own, int other) {
        double[] one = new double[dice.table.shapes()];
        one[other] = 1;
        tally.add(one);
    }
}
