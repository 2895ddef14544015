package sps.core.bots.champion;

import java.util.List;
import sps.core.bots.simple.Whose;

/**
 * Values a move by where it leads. Some players only show their hand when they think that they have seen a favourite, so
 * this learns whether rounds go better while the champion's last few shapes are lopsided, and then keeps them so.
 */
final class Lure {
    /** The numbers of rounds that programmers tend to choose. */
    static final List<Integer> WINDOWS = List.of(10, 20, 50);

    /** The bonus starts this many standard errors from chance. Any sooner, and strong programs gain by the false alarms. */
    private static final float DOUBT = 1.5f;

    private static final float BONUS_PER_ERROR = 1;
    private static final float MOST_BONUS = 0.5f;
    private static final float KEEP = Fading.keep(1000);

    /** The champion's shapes in the window. */
    final float[] counts;

    private final int window;
    private int unfilled;
    private float lopsided;
    private float rounds;
    private float meanSquaredLead;
    private float meanPayoff;
    private float squares = 1;
    private float products;

    Lure(int window, int shapes) {
        this.window = window;
        this.unfilled = window;
        this.counts = new float[shapes];
    }

    /** Takes in a round that the recall already holds, and raises what shapes are worth to later rounds. */
    void see(int payoff, Recall recall, float[] worth) {
        float bonus = 0;
        if (unfilled == 0) {
            rounds = rounds * KEEP + 1;
            // Squared, since such a player ignores a slight lead.
            float lead = lopsided - (float) window / counts.length;
            float excess = lead * lead - meanSquaredLead;
            meanSquaredLead += excess / rounds;
            meanPayoff += (payoff - meanPayoff) / rounds;
            squares = Fading.fade(squares, KEEP) + excess * (lead * lead - meanSquaredLead);
            products = Fading.fade(products, KEEP) + excess * (payoff - meanPayoff);
            // A round of random play has a variance of two thirds.
            float errors = products / (float) Math.sqrt(squares * 2 / 3);
            bonus = Math.max(0, Math.min(MOST_BONUS, BONUS_PER_ERROR * (errors - DOUBT)));
        }
        unfilled = Math.max(0, unfilled - 1);
        lopsided = 0;
        System.arraycopy(recall.count(Whose.OWN, 0, window), 0, counts, 0, counts.length);
        for (float count : counts) {
            lopsided = Math.max(lopsided, count);
        }
        for (int shape = 0; bonus > 0 && shape < counts.length; shape++) {
            worth[shape] = Math.max(worth[shape], counts[shape] == lopsided ? bonus : 0);
        }
    }
}
