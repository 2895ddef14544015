package sps.core.bots.champion;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import sps.core.bots.simple.Followers;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;
import sps.core.bots.simple.Whose;

/**
 * The champion on tables of more than three shapes, where there is no one way to turn a guess. Its advisers are the
 * shapes that have lately done best, and three answers to each guess at either side's next shape.
 */
public final class WideChampion implements Strategy {
    /** How many own and other shapes make a run: none, each side alone, and both. */
    private static final int[][] DEPTHS = {
        {0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {2, 2}, {3, 0}, {0, 3}, {3, 3}, {4, 0}, {0, 4}
    };

    /** Memories for a passing mood and for a lasting bias. */
    private static final int SHORT = 8;

    private static final int LONG = 256;

    /** The four {@link Replies}. */
    private static final int REPLY_ADVISERS = 4;

    /** Two guesses, the commonest follower and the latest, with three answers each. */
    private static final int ADVISERS_PER_FOLLOWERS = 6;

    private final Payoffs table;
    private final RandomGenerator random;
    private final List<Followers> followers = new ArrayList<>();
    private final Replies lately;
    private final Replies overall;
    private final Replies afterOwn;
    private final Replies afterOther;
    private final int[] outwitting;
    private final Votes votes;
    private int lastOwn;
    private int lastOther;

    /** Starts with no rounds seen, on any table. */
    public WideChampion(Payoffs table, RandomGenerator random) {
        this.table = table;
        this.random = random;
        for (Whose side : Whose.values()) {
            for (int[] depths : DEPTHS) {
                followers.add(new Followers(table.size(), side, depths[0], depths[1]));
            }
        }
        lately = new Replies(table, 1, SHORT);
        overall = new Replies(table, 1, LONG);
        afterOwn = new Replies(table, table.size(), LONG);
        afterOther = new Replies(table, table.size(), LONG);
        outwitting = new int[table.size()];
        for (int shape = 0; shape < outwitting.length; shape++) {
            outwitting[shape] = bestAgainst(table.counters(shape));
        }
        votes = new Votes(REPLY_ADVISERS + ADVISERS_PER_FOLLOWERS * followers.size(), table.size(), random);
    }

    @Override
    public int choose() {
        votes.advise(0, overall.best(0, random));
        votes.advise(1, lately.best(0, random));
        votes.advise(2, afterOwn.best(lastOwn, random));
        votes.advise(3, afterOther.best(lastOther, random));
        int adviser = REPLY_ADVISERS;
        for (Followers each : followers) {
            adviser = answer(each.commonest(), adviser);
            adviser = answer(each.latest(), adviser);
        }
        return votes.decide();
    }

    @Override
    public void see(int own, int other) {
        votes.see(table, other);
        lately.see(0, other);
        overall.see(0, other);
        afterOwn.see(lastOwn, other);
        afterOther.see(lastOther, other);
        for (Followers each : followers) {
            each.see(own, other);
        }
        lastOwn = own;
        lastOther = other;
    }

    /** Advises beating the guess, beating whatever beats it, and playing it. Returns the next free adviser. */
    private int answer(int guess, int adviser) {
        int shape = guess == Followers.UNKNOWN ? random.nextInt(table.size()) : guess;
        votes.advise(adviser, table.anyCounter(shape, random));
        votes.advise(adviser + 1, outwitting[shape]);
        votes.advise(adviser + 2, shape);
        return adviser + 3;
    }

    private int bestAgainst(int[] equallyLikely) {
        float[] returns = new float[table.size()];
        for (int shape = 0; shape < returns.length; shape++) {
            for (int other : equallyLikely) {
                returns[shape] += table.payoff(shape, other);
            }
        }
        return Votes.winner(returns, random);
    }
}
