package sps.benchmarks.population;

/** Predicts the other side from both sides' last few shapes, with weights that it corrects after each wrong guess. */
final class Perceptron implements Bot {
    private final Dice dice;
    private final double keep;
    /** The last rounds' shapes, own and other in turn, the latest first. */
    private final int[] inputs;
    /** By input and its shape, the weight for each guess. */
    private final double[][][] weights;

    private int guess;

    Perceptron(Dice dice) {
        this.dice = dice;
        keep = 1 - 1 / dice.scale(10, 1000);
        inputs = new int[2 * dice.between(1, 6)];
        weights = new double[inputs.length][dice.table.shapes()][dice.table.shapes()];
    }

    @Override
    public int choose() {
        double[] sums = new double[dice.table.shapes()];
        for (int input = 0; input < inputs.length; input++) {
            for (int shape = 0; shape < dice.table.shapes(); shape++) {
                sums[shape] += weights[input][inputs[input]][shape];
            }
        }
        guess = dice.greatest(sums, false);
        return dice.table.turn(guess, 1);
    }

    @Override
    public void see(int own, int other) {
        for (int input = 0; input < inputs.length; input++) {
            double[] active = weights[input][inputs[input]];
            for (int shape = 0; shape < dice.table.shapes(); shape++) {
                active[shape] *= keep;
            }
            active[other]++;
            active[guess]--;
        }
        System.arraycopy(inputs, 0, inputs, 2, inputs.length - 2);
        inputs[0] = own;
        inputs[1] = other;
    }
}
