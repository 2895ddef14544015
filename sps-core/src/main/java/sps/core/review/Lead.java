package sps.core.review;

import java.util.NavigableMap;
import java.util.TreeMap;
import sps.core.rules.Outcome;

/** Rounds won less rounds lost, as it went. A long record is thinned evenly, so that its size is bounded. */
final class Lead {
    private static final int MOST_POINTS = 1000;

    private final NavigableMap<Long, Long> points = new TreeMap<>();
    private long stride = 1;
    private long rounds;
    private long now;
    private long highest;
    private long lowest;

    void add(Outcome outcome) {
        rounds++;
        now += outcome.payoff();
        highest = Math.max(highest, now);
        lowest = Math.min(lowest, now);
        if (rounds % stride == 0) {
            points.put(rounds, now);
        }
        if (points.size() > MOST_POINTS) {
            stride *= 2;
            points.keySet().removeIf(round -> round % stride != 0);
        }
    }

    long rounds() {
        return rounds;
    }

    long now() {
        return now;
    }

    long highest() {
        return highest;
    }

    long lowest() {
        return lowest;
    }

    NavigableMap<Long, Long> curve() {
        NavigableMap<Long, Long> curve = new TreeMap<>(points);
        curve.put(0L, 0L);
        curve.put(rounds, now);
        return curve;
    }
}
