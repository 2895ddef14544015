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
    private record Ending(long match, long lead) {}

    private final Rules rules;
    private final BothSides.Builder sides = BothSides.builder();
    private final Lead lead = new Lead();
    private long matches;
    private long number;
    private long earliestRound = Long.MAX_VALUE;

    // These leave out the latest match, since only the next one shows that it has ended.
    private long ahead;
    private long behind;
    private Ending best = new Ending(0, Long.MIN_VALUE);
    private Ending worst = new Ending(0, Long.MAX_VALUE);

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
        if (matches > 0) {
            ahead = ahead();
            behind = behind();
            best = best();
            worst = worst();
        }
        matches++;
        number = match;
        earliestRound = Math.min(earliestRound, firstRound);
        lead.startAt(firstRound);
        sides.startMatch(rules);
    }

    /**
     * Counts a round.
     *
     * @param player the player's shape
     * @param opponent the other side's
     */
    public void add(Shape player, Shape opponent) {
        lead.add(rules.outcome(player, opponent).payoff());
        sides.add(player, opponent);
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

    private Ending best() {
        return lead.now() > best.lead() ? new Ending(number, lead.now()) : best;
    }

    private Ending worst() {
        return lead.now() < worst.lead() ? new Ending(number, lead.now()) : worst;
    }

    /** {@return the number of the first of the player's best matches} */
    public long bestMatch() {
        return best().match();
    }

    /** {@return the lead at its end} */
    public long bestLead() {
        return best().lead();
    }

    /** {@return the number of the first of the player's worst matches} */
    public long worstMatch() {
        return worst().match();
    }

    /** {@return the lead at its end} */
    public long worstLead() {
        return worst().lead();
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
        return sides.build();
    }
}
