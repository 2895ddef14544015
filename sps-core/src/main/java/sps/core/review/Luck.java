package sps.core.review;

import java.util.List;
import sps.core.rules.Shape;

/**
 * The chance that the table's best mix leads by at least so much.
 *
 * <p>The lead is a sum of independent rounds, so its distribution is read off their characteristic functions by one
 * discrete Fourier sum. That is exact but for rounding, and takes time in the square root of the rounds. The rounds are
 * first tilted, by a weight of e<sup>tilt</sup> for each point of lead, until the lead in question is an ordinary one;
 * otherwise a small chance would drown in the rounding of large ones.
 */
final class Luck {
    /** In square roots of the rounds. By Hoeffding's inequality, less than e<sup>-50</sup> lies further out. */
    private static final int REACH = 12;

    private static final double NEGLIGIBLE_LOG = -60;
    private static final double STEEPEST_TILT = 64;
    private static final double FINEST_TILT = 1e-12;

    /** So many rounds, in each of which the best mix wins, draws and loses with these chances. */
    private record Rounds(long count, double win, double draw, double loss) {
        Rounds opposite() {
            return new Rounds(count, loss, draw, win);
        }

        long bestLead() {
            return win > 0 ? count : draw > 0 ? 0 : -count;
        }

        double weight(double tilt) {
            return win * Math.exp(tilt) + draw + loss * Math.exp(-tilt);
        }

        Rounds tilted(double tilt) {
            double weight = weight(tilt);
            return new Rounds(count, win * Math.exp(tilt) / weight, draw / weight, loss * Math.exp(-tilt) / weight);
        }
    }

    private Luck() {}

    static double of(List<TableCounts> tables, long lead) {
        List<Rounds> all = tables.stream()
                .flatMap(table -> table.rules.shapes().stream().map(faced -> against(faced, table)))
                .filter(rounds -> rounds.count > 0)
                .toList();
        double chance = lead > mean(all, 0)
                ? upperTail(all, lead)
                : 1 - upperTail(all.stream().map(Rounds::opposite).toList(), 1 - lead);
        return Math.max(0, Math.min(1, chance));
    }

    private static Rounds against(Shape faced, TableCounts table) {
        double draw = table.chance(faced, Step.STAY) + table.chance(faced, Step.ACROSS);
        return new Rounds(table.faced(faced), table.chance(faced, Step.UP), draw, table.chance(faced, Step.DOWN));
    }

    private static double mean(List<Rounds> all, double tilt) {
        return all.stream()
                .map(rounds -> rounds.tilted(tilt))
                .mapToDouble(rounds -> rounds.count * (rounds.win - rounds.loss))
                .sum();
    }

    /** Takes a lead above the mean. */
    private static double upperTail(List<Rounds> all, long lead) {
        if (lead > all.stream().mapToLong(Rounds::bestLead).sum()) {
            return 0;
        }
        double spread = Math.sqrt((double) all.stream().mapToLong(Rounds::count).sum() + 1);
        // Any tilt gives the same answer; the least one keeps a divisor below away from zero.
        double tilt = Math.max(tiltTo(all, lead - 0.5), 1 / spread);
        List<Rounds> tilted = all.stream().map(each -> each.tilted(tilt)).toList();
        int reach = (int) (REACH * spread);
        double fade = Math.exp(-tilt);
        double beyondReach = Math.exp(-tilt * reach);
        double sum = 0;
        for (int k = 0; k < 2 * reach; k++) {
            // The leads from here to the reach, each with its tilt undone, make a geometric series.
            sum += (k % 2 == 0 ? 1 - beyondReach : 1 + beyondReach) * wave(tilted, lead, fade, Math.PI * k / reach);
        }
        double logWeight = all.stream()
                .mapToDouble(each -> each.count * Math.log(each.weight(tilt)))
                .sum();
        return Math.exp(logWeight - tilt * lead) * sum / (2 * reach);
    }

    /** Finds by bisection the tilt at which a lead is the mean. */
    private static double tiltTo(List<Rounds> all, double lead) {
        double tilt = 0;
        for (double step = STEEPEST_TILT / 2; step > FINEST_TILT; step /= 2) {
            tilt += mean(all, tilt + step) < lead ? step : 0;
        }
        return tilt;
    }

    /** The real part of the characteristic function about the lead, over 1 - fade * e<sup>-i angle</sup>. */
    private static double wave(List<Rounds> all, long lead, double fade, double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double logSize = 0;
        double phase = -angle * lead;
        for (Rounds rounds : all) {
            double real = rounds.draw + (rounds.win + rounds.loss) * cos;
            double imaginary = (rounds.win - rounds.loss) * sin;
            logSize += rounds.count * Math.log(real * real + imaginary * imaginary) / 2;
            if (logSize < NEGLIGIBLE_LOG) {
                return 0;
            }
            phase += rounds.count * Math.atan2(imaginary, real);
        }
        double real = 1 - fade * cos;
        double imaginary = fade * sin;
        return Math.exp(logSize)
                * (Math.cos(phase) * real + Math.sin(phase) * imaginary)
                / (real * real + imaginary * imaginary);
    }
}
