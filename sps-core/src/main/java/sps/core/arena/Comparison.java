package sps.core.arena;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import sps.core.internal.StudentT;

/**
 * Whether one entrant does better than another against the same opponents.
 *
 * <pre>{@code
 * Comparison comparison = Tournament.builder()
 *         .add(Entrant.of("new", NewBot::new))
 *         .add(Entrant.of("old", OldBot::new))
 *         .add(Entrant.of("markov", Bots::markov))
 *         .compare()
 *         .build()
 *         .run()
 *         .comparison()
 *         .orElseThrow();
 * }</pre>
 *
 * <p>This is Welch's test. Of two bots that are equally good, it calls one better in about 5% of runs, so running it
 * again until it gives a verdict proves nothing. Immutable.
 */
public final class Comparison {
    /** How the first entrant stands to the second. */
    public enum Verdict {
        /** The whole interval of the difference is above zero. */
        BETTER,
        /** The whole interval is below zero. */
        WORSE,
        /** The interval holds zero, or there is none, or a pair has met fewer than three times. */
        UNCLEAR
    }

    /** A difference of this many standard errors is found four times in five: 1.96 for the test, and 0.84 for that. */
    private static final double ERRORS_TO_TELL = 2.8;

    private final String first;
    private final String second;
    private final Map<String, Estimate> byOpponent = new LinkedHashMap<>();
    private final Estimate difference;
    private final long matches;
    private final boolean forfeited;

    /** Takes, for each opponent that both have met, the first's pairing with it and the second's. */
    Comparison(List<List<Pairing>> meetings) {
        Map<String, Estimate> parts = new LinkedHashMap<>();
        for (List<Pairing> both : meetings) {
            Estimate own = both.get(0).meanReturn();
            parts.put(both.get(0).opponent(), own.minus(both.get(1).meanReturn()));
        }
        List<Pairing> all = meetings.stream().flatMap(List::stream).toList();
        this.first = all.get(0).player();
        this.second = all.get(1).player();
        this.difference = Estimate.meanOf(List.copyOf(parts.values()));
        this.matches = all.stream().mapToLong(Pairing::matches).min().orElseThrow();
        this.forfeited = !all.stream().allMatch(Pairing::isPlayedOut);
        Comparator<Estimate> rising = Comparator.comparingDouble(Estimate::value);
        parts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(difference.value() < 0 ? rising : rising.reversed()))
                .forEach(part -> byOpponent.put(part.getKey(), part.getValue()));
    }

    /** {@return the label of the entrant that is judged, which was added first} */
    public String first() {
        return first;
    }

    /** {@return the label of the entrant that it is judged against, which was added second} */
    public String second() {
        return second;
    }

    /** {@return the first's population return minus the second's, both over the opponents of {@link #byOpponent()}} */
    public Estimate difference() {
        return difference;
    }

    /**
     * Says where the difference comes from, which is the mean of these.
     *
     * @return an unmodifiable map from an opponent's label to the first's mean return against it minus the second's;
     *     the opponent that adds most to the difference comes first
     */
    public Map<String, Estimate> byOpponent() {
        return Collections.unmodifiableMap(byOpponent);
    }

    /**
     * {@return the judgement of the difference} It is {@link Verdict#UNCLEAR} after any forfeit, which leaves no
     * interval.
     */
    public Verdict verdict() {
        if (matches >= StudentT.FEWEST_TO_JUDGE && difference.low() > 0) {
            return Verdict.BETTER;
        }
        return matches >= StudentT.FEWEST_TO_JUDGE && difference.high() < 0 ? Verdict.WORSE : Verdict.UNCLEAR;
    }

    /**
     * Says about how many matches for each pair a new run would need to give a verdict four times in five, if the true
     * difference is the one that was measured. That is rough, and too low if the true one is smaller.
     *
     * @return more than were played; empty if there is a verdict, a forfeit, or no difference at all to go by
     */
    public OptionalLong matchesToTell() {
        boolean areLevel = difference.value() == 0 && matches >= StudentT.FEWEST_TO_JUDGE;
        if (verdict() != Verdict.UNCLEAR || forfeited || areLevel) {
            return OptionalLong.empty();
        }
        double shortfall = ERRORS_TO_TELL * difference.standardError() / difference.value();
        double needed = Double.isFinite(shortfall) ? Math.ceil((double) matches * shortfall * shortfall) : 0;
        // Few matches have a wider interval than their standard error suggests, so never fewer than twice as many.
        return OptionalLong.of(Math.max((long) needed, Math.max(2 * matches, StudentT.FEWEST_TO_JUDGE)));
    }

    /**
     * Lists the opponents against which the difference alone is clear. One of many 95% intervals would miss by luck, so
     * the chance of a miss is shared among all that vary (Bonferroni).
     *
     * @return an unmodifiable map from such an opponent's label to {@code BETTER} or {@code WORSE}, in the order of
     *     {@link #byOpponent()}
     */
    public Map<String, Verdict> clearDifferences() {
        Map<String, Verdict> clear = new LinkedHashMap<>();
        if (matches >= StudentT.FEWEST_TO_JUDGE) {
            long varying = byOpponent.values().stream()
                    .filter(part -> part.standardError() > 0)
                    .count();
            // Welch's degrees of freedom are never fewer than one sample's.
            double errors =
                    StudentT.criticalValue((double) (matches - 1), StudentT.MISS / (double) Math.max(1, varying));
            byOpponent.forEach((opponent, part) -> {
                if (part.hasInterval() && Math.abs(part.value()) > errors * part.standardError()) {
                    clear.put(opponent, part.value() > 0 ? Verdict.BETTER : Verdict.WORSE);
                }
            });
        }
        return Collections.unmodifiableMap(clear);
    }

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return first + " minus " + second + ": " + difference + ", " + verdict();
    }
}
