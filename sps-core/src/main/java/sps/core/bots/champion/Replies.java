package sps.core.bots.champion;

import java.util.random.RandomGenerator;
import sps.core.bots.simple.Payoffs;

/** Tracks how each shape would lately have fared after each cue, such as the other side's last shape. */
final class Replies {
    private final Payoffs table;
    private final float keep;
    private final float[][] returnsByCue;

    /** {@code memory} is roughly how many visits to a cue count. */
    Replies(Payoffs table, int cues, int memory) {
        this.table = table;
        this.keep = Fading.keep(memory);
        this.returnsByCue = new float[cues][table.size()];
    }

    /** Returns the shape that has done best after this cue; of several, any. */
    int best(int cue, RandomGenerator random) {
        return Votes.winner(returnsByCue[cue], random);
    }

    void see(int cue, int other) {
        float[] returns = returnsByCue[cue];
        for (int shape = 0; shape < returns.length; shape++) {
            returns[shape] = Fading.fade(returns[shape], keep) + table.payoff(shape, other);
        }
    }
}
