package sps.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import sps.core.bots.Bots;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Rules;

/**
 * Prints the champion's time per move against random play. With no argument it times whole
 * matches of 1,000 rounds; given a number of rounds, it compares a match that old with one of 10,000. See docs/champion.md.
 */
public final class ChampionTiming {
    private static final Rules RULES = Rules.named("standard");
    private static final int MATCH = 1000;
    private static final int YOUNG = 10_000;
    private static final int SAMPLES = 300;

    /** Short, so that the young match is still young when the sampling ends. */
    private static final int STRETCH = 20;

    private ChampionTiming() {}

    /**
     * Prints the medians.
     *
     * @param args nothing, or the old match's rounds
     */
    public static void main(String[] args) {
        timeMatches(); // Warms up the compiler.
        if (args.length == 0) {
            print("whole matches of 1000 rounds", timeMatches());
            return;
        }
        int rounds = Integer.parseInt(args[0]);
        LiveMatch old = new LiveMatch(1);
        old.play(rounds);
        LiveMatch young = new LiveMatch(2);
        young.play(YOUNG);
        double[] youngTimes = new double[SAMPLES];
        double[] oldTimes = new double[SAMPLES];
        // In turns, so that a machine whose speed drifts slows both alike.
        for (int sample = 0; sample < SAMPLES; sample++) {
            youngTimes[sample] = young.play(STRETCH);
            oldTimes[sample] = old.play(STRETCH);
        }
        print("after " + YOUNG + " rounds", youngTimes);
        print("after " + rounds + " rounds", oldTimes);
    }

    private static double[] timeMatches() {
        double[] times = new double[SAMPLES];
        Arrays.setAll(times, seed -> new LiveMatch(seed).play(MATCH));
        return times;
    }

    private static void print(String label, double[] micros) {
        Arrays.sort(micros);
        System.out.printf(Locale.ROOT, "%s: median %.1f us a move%n", label, micros[micros.length / 2]);
    }

    private static final class LiveMatch {
        private final Match match;
        private final SplittableRandom random;

        LiveMatch(long seed) {
            match = Match.start(RULES, ScoringPolicy.winsUntilQuit(), Bots.champion(seed));
            random = new SplittableRandom(seed);
        }

        /** Returns the microseconds that a round took. */
        double play(int rounds) {
            long start = System.nanoTime();
            for (int round = 0; round < rounds; round++) {
                match.nextTurn().play(RULES.shapes().get(random.nextInt(3)));
            }
            return (System.nanoTime() - start) / 1e3 / rounds;
        }
    }
}
