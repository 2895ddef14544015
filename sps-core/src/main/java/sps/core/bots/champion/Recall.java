package sps.core.bots.champion;

import java.util.Arrays;
import sps.core.bots.simple.Whose;

/**
 * Finds the earlier runs that were like the present one, from one round long to the longest, and reads what followed
 * them. So it thinks both as a Markov model of each order would, and as a history matcher.
 */
final class Recall {
    /** Runs of up to four rounds are each read. Longer ones recur so seldom that this stands for the longest. */
    static final int LONGEST = 5;

    /** No run this long comes about by chance. */
    private static final int LONG_ENOUGH = 24;

    final RoundBits past;
    private final Whose first;
    private final Whose second;

    /** By run, the rounds that followed it, as in {@link RoundBits}. Every round follows the run of none. */
    private final long[][] followers = new long[LONGEST + 1][RoundBits.WORDS + 1];

    /** By run, side and shape. Those of the run of none stay empty. */
    private final float[][][] counts;

    private final float[] young;
    private long[] spare = new long[RoundBits.WORDS + 1];
    private int length;

    /** Runs are alike if both sides' shapes are. To compare one side's alone, give it twice. */
    Recall(RoundBits past, Whose first, Whose second) {
        this.past = past;
        this.first = first;
        this.second = second;
        this.counts = new float[LONGEST][2][past.shapes];
        this.young = new float[past.shapes];
        Arrays.fill(followers[0], -1);
    }

    /** Looks again, after a round. */
    void search() {
        length = 0;
        while (length < LONG_ENOUGH && narrow()) {
            length++;
        }
        for (int run = 1; run <= orShorter(LONGEST - 1); run++) {
            past.count(Whose.OWN, followers[run], RoundBits.ROUNDS, counts[run][0]);
            past.count(Whose.OTHER, followers[run], RoundBits.ROUNDS, counts[run][1]);
        }
    }

    /** Returns this run or, if it is new, the longest that is not. The methods below take only what it can return. */
    int orShorter(int run) {
        return Math.min(run, length);
    }

    /** Returns this run or, if it is new, the run of none. */
    int orNone(int run) {
        return run <= length || run == LONGEST ? orShorter(run) : 0;
    }

    /** Counts the followers of a run that is shorter than {@link #LONGEST}. */
    float[] counts(Whose side, int run) {
        return counts[run][side.of(0, 1)];
    }

    /** Counts only the followers that are younger than an age, in an array that the next call may change. */
    float[] count(Whose side, int run, int age) {
        if (age == RoundBits.ROUNDS && run < LONGEST) {
            return run == 0 ? past.totals[side.of(0, 1)] : counts(side, run);
        }
        return past.count(side, followers[run], age, young);
    }

    /** Returns the age of a run's latest follower that is at least so old. There must be one. */
    int latest(int run, int age) {
        long older = followers[run][age / Long.SIZE] >>> age;
        return older != 0 ? age + Long.numberOfTrailingZeros(older) : latest(run, (age / Long.SIZE + 1) * Long.SIZE);
    }

    int earliest(int run) {
        int word = Math.max(0, past.words() - 1);
        while (followers[run][word] == 0) {
            word--;
        }
        return (word + 1) * Long.SIZE - 1 - Long.numberOfLeadingZeros(followers[run][word]);
    }

    /** Keeps the followers whose run is the same for one round more, unless that would leave none. */
    private boolean narrow() {
        long[] one = past.lane(first, past.shape(first, length));
        long[] two = past.lane(second, past.shape(second, length));
        long[] from = followers[orShorter(LONGEST)];
        long[] kept = spare;
        long any = 0;
        long same = one[0] & two[0];
        for (int word = 0, words = past.words(); word < words; word++) {
            long older = one[word + 1] & two[word + 1];
            kept[word] = from[word] & (same >>> (length + 1) | older << (Long.SIZE - length - 1));
            any |= kept[word];
            same = older;
        }
        if (any != 0) {
            spare = followers[Math.min(length + 1, LONGEST)];
            followers[Math.min(length + 1, LONGEST)] = kept;
        }
        return any != 0;
    }
}
