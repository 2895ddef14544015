package sps.core.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Rounds won less rounds lost, as it went. Matches can be laid over each other, and their leads are then summed, with one
 * that has ended keeping its last. A long record is thinned evenly, so that its size is bounded.
 */
public final class Lead {
    private static final int MOST_POINTS = 1000;

    /** What was gained in each stretch of {@link #stride} rounds. The last may be incomplete. */
    private final long[] gains = new long[MOST_POINTS + 1];

    private long stride = 1;
    private long round;
    private long longest;
    private long now;
    private long highest;
    private long lowest;

    /** Lays another match over those so far, starting level before the given round. */
    public void startAt(long firstRound) {
        round = firstRound - 1;
        now = 0;
    }

    /** Takes the next round's payoff. */
    public void add(int gain) {
        longest = Math.max(longest, ++round);
        while (round / stride > MOST_POINTS) {
            Arrays.setAll(gains, i -> gainIn(2 * i) + gainIn(2 * i + 1));
            stride *= 2;
        }
        gains[(int) ((round - 1) / stride)] += gain;
        now += gain;
        highest = Math.max(highest, now);
        lowest = Math.min(lowest, now);
    }

    private long gainIn(int stretch) {
        return stretch < gains.length ? gains[stretch] : 0;
    }

    /** Returns the number of the highest round. */
    public long rounds() {
        return longest;
    }

    /** Returns the lead in the latest match. */
    public long now() {
        return now;
    }

    /** Returns the furthest ahead that any match has been. */
    public long highest() {
        return highest;
    }

    /** Returns the furthest behind that any match has been. */
    public long lowest() {
        return lowest;
    }

    /** Returns the lead after some of the rounds, from level before the first to the last. */
    public NavigableMap<Long, Long> curve() {
        NavigableMap<Long, Long> curve = new TreeMap<>(Map.of(0L, 0L));
        long lead = 0;
        for (int i = 0; i * stride < longest; i++) {
            lead += gains[i];
            curve.put(Math.min((i + 1) * stride, longest), lead);
        }
        return curve;
    }
}
