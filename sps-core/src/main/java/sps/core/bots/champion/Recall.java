package sps.core.bots.champion;

import static sps.core.bots.champion.RoundBits.OTHER;
import static sps.core.bots.champion.RoundBits.OWN;

import java.util.Arrays;
import sps.core.bots.simple.Whose;

/**
 * Finds the earlier runs that were like the present one, from one round long to the longest, and reads what followed
 * them. So it thinks both as a Markov model of each order would, and as a history matcher.
 */
final class Recall {
    /** Longer runs recur so seldom that only the longest is read. */
    private static final int SHORT_RUNS = 4;

    /** No run this long comes about by chance. */
    private static final int LONG_ENOUGH = 24;

    private static final int ARROWS_PER_RUN = 5;
    private static final Evidence NOTHING = new Evidence();

    /** The longest run gives four more. */
    static final int ARROWS = ARROWS_PER_RUN * SHORT_RUNS + 4;

    private final RoundBits annals;
    private final int firstSide;
    private final int secondSide;
    private final Evidence own = new Evidence();
    private final Evidence other = new Evidence();
    private long[] spare = new long[RoundBits.WORDS];
    private int length;

    /** The rounds that followed a run like the present one, as in {@link RoundBits}. */
    private long[] followers = new long[RoundBits.WORDS];

    /** Runs are alike if both sides' shapes are. To compare one side's alone, give it twice. */
    Recall(RoundBits annals, Whose first, Whose second) {
        this.annals = annals;
        this.firstSide = first.of(OWN, OTHER);
        this.secondSide = second.of(OWN, OTHER);
    }

    /**
     * Writes both sides' latest followers of the longest run at {@code longest}, and {@link #ARROWS} more from
     * {@code index}. Adds the champion's followers of the runs of up to three rounds to {@code sum}.
     */
    void predict(Arrows into, int longest, int index, Evidence sum) {
        Arrays.fill(followers, -1);
        length = 0;
        own.set(0, 0, 0);
        other.set(0, 0, 0);
        for (int run = 1; run <= SHORT_RUNS; run++) {
            lengthenTo(run);
            // After a run that is new, some players have no opinion and some go by a shorter one.
            Reading.COMMONEST.read(length == run ? own : NOTHING, into, index);
            Reading.COMMONEST.read(length == run ? other : NOTHING, into, index + 1);
            if (length == run && run < SHORT_RUNS) {
                sum.add(own);
            }
            Reading.DIRECTION.read(own, into, index + 2);
            annals.point(latest(), Math.min(length, 1), into, index + 3);
            index += ARROWS_PER_RUN;
        }
        lengthenTo(LONG_ENOUGH);
        Reading.DIRECTION.read(own, into, index);
        Reading.DIRECTION.read(other, into, index + 1);
        annals.point(earliest(), Math.min(length, 1), into, index + 2);
        annals.point(latest(), Math.min(length, 1), into, longest);
    }

    private void lengthenTo(int wanted) {
        int before = length;
        while (length < wanted && narrow()) {
            length++;
        }
        if (length > before) {
            count();
        }
    }

    /** Keeps the followers whose run is the same for one round more, unless that would leave none. */
    private boolean narrow() {
        int one = firstSide + annals.place(firstSide, length);
        int two = secondSide + annals.place(secondSide, length);
        long[] kept = spare;
        long any = 0;
        long same = annals.word(0, one) & annals.word(0, two);
        for (int word = 0, words = annals.words(); word < words; word++) {
            long older = annals.word(word + 1, one) & annals.word(word + 1, two);
            kept[word] = followers[word] & (same >>> (length + 1) | older << (Long.SIZE - length - 1));
            any |= kept[word];
            same = older;
        }
        if (any != 0) {
            spare = followers;
            followers = kept;
        }
        return any != 0;
    }

    private void count() {
        int all = 0;
        int ownFirst = 0;
        int ownSecond = 0;
        int otherFirst = 0;
        int otherSecond = 0;
        for (int word = 0, words = annals.words(); word < words; word++) {
            long set = followers[word];
            all += Long.bitCount(set);
            ownFirst += Long.bitCount(set & annals.word(word, OWN));
            ownSecond += Long.bitCount(set & annals.word(word, OWN + 1));
            otherFirst += Long.bitCount(set & annals.word(word, OTHER));
            otherSecond += Long.bitCount(set & annals.word(word, OTHER + 1));
        }
        own.set(ownFirst, ownSecond, all - ownFirst - ownSecond);
        other.set(otherFirst, otherSecond, all - otherFirst - otherSecond);
    }

    private int latest() {
        int word = 0;
        while (followers[word] == 0) {
            word++;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(followers[word]);
    }

    private int earliest() {
        int word = Math.max(0, annals.words() - 1);
        while (followers[word] == 0) {
            word--;
        }
        return (word + 1) * Long.SIZE - 1 - Long.numberOfLeadingZeros(followers[word]);
    }
}
