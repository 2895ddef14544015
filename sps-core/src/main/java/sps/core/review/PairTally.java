package sps.core.review;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import sps.core.internal.Lead;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** All the matches of one pair, counted as they go by, in bounded memory. Leads are the player's, in rounds won less lost. */
public final class PairTally {

    private final Rules rules;
    private final Review.Builder own = Review.builder();
    private final Review.Builder other = Review.builder();
    private final Lead lead = new Lead();
    private long matches;
    private long number;
    private long earliestRound = Long.MAX_VALUE;

    // These leave out the latest match, since only the next one shows that it has ended.
    private long ahead;
    private long behind;
    private NavigableMap<Long, Long> extremes = new TreeMap<>();

    /**
     * Starts with no matches.
     *
     * @param rules the table that was played
     */
    public PairTally(Rules rules) {
        this.rules = requireNonNull(rules, "rules");
    }

    /**
     * Starts the next match.
     *
     * @param match its number
     * @param firstRound 1, unless it was resumed
     */
    public void startMatch(long match, long firstRound) {
        ahead = ahead();
        behind = behind();
        extremes = extremes();
        matches++;
        number = match;
        earliestRound = Math.min(earliestRound, firstRound);
        lead.startAt(firstRound);
        own.startMatch(rules);
        other.startMatch(rules);
    }

    /**
     * Counts a round.
     *
     * @param player the player's shape
     * @param opponent the other side's
     */
    public void add(Shape player, Shape opponent) {
        lead.add(rules.outcome(player, opponent).payoff());
        own.add(player, opponent);
        other.add(opponent, player);
    }

    /** {@return the lead in the latest match} */
    public long latestLead() {
        return lead.now();
    }

    /** {@return how many matches there are} */
    public long matches() {
        return matches;
    }

    /** {@return how many of them the player ended ahead in} */
    public long ahead() {
        return ahead + (lead.now() > 0 ? 1 : 0);
    }

    /** {@return how many of them the player ended behind in} */
    public long behind() {
        return behind + (lead.now() < 0 ? 1 : 0);
    }

    /**
     * {@return a new map from the lead at the end of the player's worst match, and of their best, to its number} Of
     * matches that ended alike, it has the first.
     */
    public NavigableMap<Long, Long> extremes() {
        NavigableMap<Long, Long> all = new TreeMap<>(extremes);
        if (matches > 0) {
            all.putIfAbsent(lead.now(), number);
            all.subMap(all.firstKey(), false, all.lastKey(), false).clear();
        }
        return all;
    }

    /** {@return an unmodifiable map from rounds played to the lead then, as a mean over the matches} It begins level, just before the first round that was counted. */
    public NavigableMap<Long, Double> meanLead() {
        NavigableMap<Long, Double> means = new TreeMap<>();
        long start = matches == 0 ? 0 : earliestRound - 1;
        means.put(start, 0.0);
        lead.curve().tailMap(start, false).forEach((round, sum) -> means.put(round, (double) sum / (double) matches));
        return Collections.unmodifiableNavigableMap(means);
    }

    /** {@return the reviews of how both sides played} */
    public BothSides reviews() {
        return new BothSides(own.build(), other.build());
    }
}
