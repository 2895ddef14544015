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
    /** Added to the worth of the shape that is held, so that only a sure forecast overrules it. */
    private static final float BONUS = 0.95f;

    /** So many counters in a row are a bite, and so many rounds away from the bait make a new one. */
    private static final int BITE = 4;

    /** The least rent, which ends a try after 80 rounds in vain, by when the bait is most of the last hundred. */
    private static final float LEAST_RENT = 1f / 80;

    /** A forecast that promises less than this may be noise, and what it wins or loses is put down to luck. */
    private static final float SURE = 0.4f;

    /** A try may fall this far behind its best. It starts with half of that if favourites are being punished. */
    private static final float MOST_CREDIT = 14;

    private static final float KEEP = Fading.keep(1000);

    private final float[][] payoffs;
    private final Leaders recent;
    private final Leaders overall;

    /** Since the last try: what the other side would have won against each favourite, and what it lost. */
    private float offRecent;

    private float offOverall;
    private float net;
    private float rounds;

    /** A try costs about three rounds against a strong player, so the pauses between tries grow. */
    private int pause = 120;

    /** What a round of the try has to earn, which is what one won without it. */
    private float rent;

    private float credit;
    private boolean holding;
    private int bait;
    private int answer;
    private int counters;
    private int away;

    Lure(float[][] payoffs, Recall recall) {
        this.payoffs = payoffs;
        this.recent = new Leaders(recall, 0, Whose.OWN, 20, null);
        this.overall = new Leaders(recall, 0, Whose.OWN, RoundBits.ROUNDS, null);
    }

    /** Returns what a shape is worth to the rounds after the next, given the worth of being the recent favourite. */
    float worth(int shape, float leaning) {
        boolean held = holding && shape == (counters < BITE ? bait : answer);
        return (held ? BONUS : 0) + (shape == recent.now(false).latest ? leaning : 0);
    }

    /** Takes in a round that the recall does not yet hold, with the most that the forecast promised for it. */
    void see(int chosen, int other, float promise) {
        if (holding) {
            follow(chosen, other, promise > SURE);
            return;
        }
        rounds = rounds * KEEP + 1;
        net = Fading.fade(net, KEEP) + payoffs[chosen][other];
        offRecent = Fading.fade(offRecent, KEEP) + payoffs[other][recent.now(false).latest];
        offOverall = Fading.fade(offOverall, KEEP) + payoffs[other][overall.now(false).latest];
        // A player is worth a try if it seems random, or if it punishes favourites and is not yet well beaten.
        float most = Math.max(offRecent, offOverall);
        boolean punishes = most > 2.7 * Math.sqrt(rounds) && net < 0.2 * rounds + 0.7 * most;
        holding = rounds > pause && (punishes || net < 0);
        if (holding) {
            rent = Math.max(LEAST_RENT, net / rounds);
            credit = punishes ? MOST_CREDIT / 2 : 1;
            bait = chosen;
            pause = Math.min(2 * pause, 900);
            rounds = net = offRecent = offOverall = counters = away = 0;
        }
    }

    private void follow(int chosen, int other, boolean sure) {
        float earned = sure || counters >= BITE ? payoffs[chosen][other] : 0;
        counters = payoffs[other][bait] > 0 ? counters + 1 : 0;
        away = chosen == bait ? 0 : away + 1;
        // A try that is in credit follows a sure forecast to a new bait sooner.
        if (away == BITE || (sure && credit > 3 && away > 1)) {
            bait = chosen;
            counters = away = 0;
        } else if (counters == BITE) {
            // The rounds that were lost to the bite were no luck after all.
            earned -= BITE - away;
            answer = Prediction.likeliest(
                    payoffs.length,
                    own -> IntStream.range(0, payoffs.length)
                            .mapToDouble(counter -> Math.max(0, payoffs[counter][bait]) * payoffs[own][counter])
                            .sum());
        }
        credit = Math.min(MOST_CREDIT, credit + earned - rent);
        holding = counters >= BITE || credit >= 0;
    }
}
