package sps.core.bots.champion;

import java.util.stream.IntStream;
import sps.core.bots.simple.Prediction;
import sps.core.bots.simple.Whose;

/**
 * Goes looking for a player who only shows its hand once it has seen a favourite. A try holds one shape, the bait, until
 * that is being countered. It then holds what beats the counters, which in its turn becomes the favourite, and so on for
 * as long as that pays. It needs to know neither how far back the player looks, nor what lead it waits for.
 */
final class Lure {
    /** Added to the worth of the shape that is held, once there is proof of such a player. */
    private static final float FIRM = 1.45f;

    /** Until then the hold starts this gently, so that a forecast of a strong program's counter overrules it in time. */
    private static final float GENTLE = 0.22f;

    private static final float TIGHTENING = 0.007f;

    /** So many counters in a row are a bite, and so many a catch. After a short catch, fewer will do for a bite. */
    private static final int BITE = 3;

    private static final int CATCH = 5;

    /** So many rounds away from the bait make a new one. */
    private static final int AWAY = 4;

    /** A try ends after so many rounds without a catch, by when the bait is most of the last hundred. */
    private static final int IN_VAIN = 85;

    /** A try may fall this far behind its best. It starts with less, and with little unless there is proof. */
    private static final float MOST_CREDIT = 12;

    private static final float KEEP = Fading.keep(1000);

    private final float[][] payoffs;
    private final Leaders recent;
    private final Leaders overall;

    /** Since the last try: what the other side would have won against each favourite, and what it lost. */
    private float offRecent;

    private float offOverall;
    private float net;
    private float rounds;

    /** A try costs a round or two against a strong player, so the pauses between tries grow. */
    private int pause = 70;

    /** What a round of the try has to earn, which is what one won without it. */
    private float rent;

    private float credit;
    private boolean holding;
    private boolean proven;
    private int bait;
    private int answer;
    private int counters;
    private int bite;
    private int away;
    private int waited;

    Lure(float[][] payoffs, Recall recall) {
        this.payoffs = payoffs;
        this.recent = new Leaders(recall, 0, Whose.OWN, 20, null);
        this.overall = new Leaders(recall, 0, Whose.OWN, RoundBits.ROUNDS, null);
    }

    /** Returns what a shape is worth to the rounds after the next, given the worth of being the recent favourite. */
    float worth(int shape, float leaning) {
        boolean held = holding && shape == (counters < bite ? bait : answer);
        float hold = proven || counters >= bite ? FIRM : GENTLE + TIGHTENING * waited;
        return (held ? hold : 0) + (leaning > 0 && shape == recent.now(false).latest ? leaning : 0);
    }

    /** Takes in a round that the recall does not yet hold. */
    void see(int chosen, int other) {
        if (holding) {
            follow(chosen, other);
            return;
        }
        rounds = rounds * KEEP + 1;
        net = Fading.fade(net, KEEP) + payoffs[chosen][other];
        offRecent = Fading.fade(offRecent, KEEP) + payoffs[other][recent.now(false).first];
        offOverall = Fading.fade(offOverall, KEEP) + payoffs[other][overall.now(false).first];
        // A player is worth a try if it seems random, or if it punishes favourites and is not yet well beaten.
        float most = Math.max(offRecent, offOverall);
        double withinReach = (payoffs.length == Cycle.SIZE ? 0.5 : 0.7) * most;
        proven = most > 2.1 * Math.sqrt(rounds) && net < 0.2 * rounds + withinReach;
        holding = rounds > pause && (proven || net < 1.2 * Math.sqrt(rounds));
        if (holding) {
            rent = Math.max(0, net / rounds);
            credit = proven ? 8 : 2.5f;
            pause = Math.min(3 * pause, 900);
            rounds = net = offRecent = offOverall = waited = 0;
            bite = BITE;
            hold(chosen);
        }
    }

    private void hold(int shape) {
        bait = shape;
        counters = away = 0;
        answer = Prediction.likeliest(
                payoffs.length,
                own -> IntStream.range(0, payoffs.length)
                        .mapToDouble(counter -> Math.max(0, payoffs[counter][bait]) * payoffs[own][counter])
                        .sum());
    }

    private void follow(int chosen, int other) {
        // What the bait wins is mostly luck. Without proof, being overruled or bitten points to a strong program.
        float earned = payoffs[chosen][other] * (chosen != bait ? 1 : proven ? 0.25f : 0);
        earned -= !proven && counters < bite && chosen != bait ? 1 : 0;
        away = chosen == bait ? 0 : away + 1;
        boolean countered = payoffs[other][bait] > 0;
        boolean caught = !countered && away > 1 && counters >= CATCH;
        proven |= caught;
        waited = caught ? 0 : waited + 1;
        bite = caught ? Math.min(BITE, 1 + (counters - 1) / CATCH) : bite;
        counters = countered ? counters + 1 : 0;
        earned -= !proven && counters == bite ? 1.5f : 0;
        if (caught || (!countered && away >= AWAY)) {
            hold(chosen);
        }
        credit = Math.min(MOST_CREDIT, credit + earned - rent);
        holding = counters >= bite || (credit >= 0 && waited < IN_VAIN);
    }
}
