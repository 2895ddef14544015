package sps.core.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * A player's last 128 rounds on one table, from which it tells why a shape might be expected next. For one thread at a time.
 */
public final class Precedents {
    private static final int KEPT = 128;

    private final Rules rules;

    /** A ring of rounds: the player's shape, the other side's, and 1 for the first of a match. */
    private final byte[] ring = new byte[3 * KEPT];

    private long added;
    private boolean starting = true;

    /**
     * Starts a match, with no rounds.
     *
     * @param rules the table
     */
    public Precedents(Rules rules) {
        this.rules = requireNonNull(rules, "rules");
    }

    /** Starts the next match. */
    public void startMatch() {
        starting = true;
    }

    /**
     * Adds the match's next round.
     *
     * @param player the player's shape
     * @param opponent the other side's
     * @throws IllegalArgumentException if a shape is not of the table
     */
    public void add(Shape player, Shape opponent) {
        rules.outcome(player, opponent);
        int at = 3 * (int) (added++ % KEPT);
        ring[at] = (byte) player.index();
        ring[at + 1] = (byte) opponent.index();
        ring[at + 2] = (byte) (starting ? 1 : 0);
        starting = false;
    }

    /**
     * Gives the best fact of the rounds so far that points to a shape, such as {@code "after Stone, Stone you had played
     * Paper 7 times in 9"}.
     *
     * @param next the shape that is expected
     * @return the fact, or nothing if there is none
     * @throws IllegalArgumentException if the shape is not of the table
     */
    public Optional<Precedent> reasonFor(Shape next) {
        rules.outcome(next, next);
        List<Moment> rounds = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        Moment latest = Moment.START;
        for (long round = Math.max(0, added - KEPT); round <= added; round++) {
            int at = 3 * (int) (round % KEPT);
            if (round == added ? starting : ring[at + 2] == 1) {
                starts.add(rounds.size());
                latest = Moment.START;
            }
            latest = latest.then(round == added ? next.index() : ring[at], ring[at + 1]);
            rounds.add(latest);
        }
        PrecedentSearch search = new PrecedentSearch(rules, rounds.remove(rounds.size() - 1));
        List<Moment> match = rounds.subList(starts.isEmpty() ? 0 : starts.get(starts.size() - 1), rounds.size());
        search.tryRun(match);
        search.tryAll(match, starts.isEmpty() ? 0 : 1);
        if (starts.size() > 1) {
            // Only whole matches, so that the count can be checked.
            search.tryAll(rounds.subList(starts.get(0), rounds.size()), starts.size());
        }
        return search.best();
    }
}
