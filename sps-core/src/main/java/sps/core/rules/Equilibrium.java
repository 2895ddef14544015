package sps.core.rules;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Finds shares of the shapes against which no shape gains, by a primal-dual interior-point method.
 *
 * <p>Every shape has a share, and a shortfall: how much worse than the best possible it fares against the mix. In a
 * solution one of the two is 0, so each step halves their products. Ties can leave many solutions. This way ends in
 * the middle of them, where like shapes get like shares, and a shape gets none only if it has none in any solution.
 */
final class Equilibrium {
    private static final double CLOSE_ENOUGH = 1e-21;
    private static final int MOST_STEPS = 200;

    /** A step goes at most this much of the way to 0, to stay clear of the edge. */
    private static final double CAUTION = 0.9;

    /** Keeps rounding errors from pushing the mix about among equally good solutions. */
    private static final double DAMPING = 1e-8;

    /** All that is left of a share that tends to 0. */
    private static final double NOTHING = 1e-13;

    private final Rules rules;
    private final int size;
    private final double[] shares;
    private final double[] shortfalls;

    private Equilibrium(Rules rules) {
        this.rules = rules;
        this.size = rules.shapes().size();
        this.shares = new double[size];
        this.shortfalls = new double[size];
        Arrays.fill(shares, 1.0 / size);
        // Measured at first from a return of 2, which is safely more than any shape gets.
        Arrays.setAll(shortfalls, shape -> 2 - gain(shape));
    }

    /** Gives each shape of a table its share. They add up to 1. */
    static Map<Shape, Double> of(Rules rules) {
        Equilibrium search = new Equilibrium(rules);
        // The search starts from equal shares, which on a balanced table are the answer.
        double[] shares = rules.isBalanced() ? search.shares : search.solve();
        Map<Shape, Double> mix = new LinkedHashMap<>();
        rules.shapes().forEach(shape -> mix.put(shape, shares[shape.index()]));
        return Collections.unmodifiableMap(mix);
    }

    private double[] solve() {
        for (int step = 0; step < MOST_STEPS && meanProduct() > CLOSE_ENOUGH; step++) {
            stepTowards(meanProduct() / 2);
        }
        Arrays.setAll(shares, shape -> shares[shape] < NOTHING ? 0 : shares[shape]);
        double total = Arrays.stream(shares).sum();
        return Arrays.stream(shares).map(share -> share / total).toArray();
    }

    private double gain(int shape) {
        double gain = 0;
        for (int other = 0; other < size; other++) {
            gain += rules.payoff(shape, other) * shares[other];
        }
        return gain;
    }

    private double meanProduct() {
        double sum = 0;
        for (int shape = 0; shape < size; shape++) {
            sum += shares[shape] * shortfalls[shape];
        }
        return sum / size;
    }

    private void stepTowards(double product) {
        double[] shareSteps = eliminate(newtonEquations(product));
        double[] shortfallSteps = new double[size];
        double length = 1;
        for (int shape = 0; shape < size; shape++) {
            shortfallSteps[shape] =
                    (product - shortfalls[shape] * shareSteps[shape]) / shares[shape] - shortfalls[shape];
            length = Math.min(length, room(shares[shape], shareSteps[shape]));
            length = Math.min(length, room(shortfalls[shape], shortfallSteps[shape]));
        }
        for (int shape = 0; shape < size; shape++) {
            shares[shape] += length * shareSteps[shape];
            shortfalls[shape] += length * shortfallSteps[shape];
        }
    }

    private static double room(double value, double step) {
        return step < 0 ? CAUTION * value / -step : 1;
    }

    /** The unknowns are each share's step, and then the best return. The last equation keeps the shares' sum. */
    private double[][] newtonEquations(double product) {
        double[][] rows = new double[size + 1][size + 2];
        for (int shape = 0; shape < size; shape++) {
            for (int other = 0; other < size; other++) {
                rows[shape][other] = -rules.payoff(shape, other);
            }
            rows[shape][shape] = shortfalls[shape] / shares[shape] + DAMPING;
            rows[shape][size] = 1;
            rows[shape][size + 1] = product / shares[shape] + gain(shape);
            rows[size][shape] = 1;
        }
        return rows;
    }

    /** Gaussian elimination with partial pivoting. Each row ends in its right-hand side. */
    private static double[] eliminate(double[][] rows) {
        int count = rows.length;
        for (int column = 0; column < count; column++) {
            for (int row = column + 1; row < count; row++) {
                if (Math.abs(rows[row][column]) > Math.abs(rows[column][column])) {
                    double[] larger = rows[row];
                    rows[row] = rows[column];
                    rows[column] = larger;
                }
            }
            for (int row = column + 1; row < count; row++) {
                subtract(rows[row], rows[column], column);
            }
        }
        double[] unknowns = new double[count];
        for (int row = count - 1; row >= 0; row--) {
            double rest = rows[row][count];
            for (int column = row + 1; column < count; column++) {
                rest -= rows[row][column] * unknowns[column];
            }
            unknowns[row] = rest / rows[row][row];
        }
        return unknowns;
    }

    private static void subtract(double[] row, double[] pivotRow, int column) {
        double factor = row[column] / pivotRow[column];
        for (int i = column; i < row.length; i++) {
            row[i] -= factor * pivotRow[i];
        }
    }
}
