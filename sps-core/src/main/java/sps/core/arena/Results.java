package sps.core.arena;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sps.core.internal.Ranking;

/** What came of a tournament, or of its first matches if it was stopped early. Immutable. */
public final class Results {
    /** Equal means can differ in their last bits when their parts were added in another order. */
    private static final double ROUNDING_ERROR = 1e-10;

    private final long seed;
    private final long rounds;
    private final Progress progress;
    private final List<Pairing> pairings;
    private final List<Placing> ranking;

    Results(Plan plan, Progress progress, List<Pairing> pairings) {
        this.seed = plan.seed();
        this.rounds = plan.rounds();
        this.progress = progress;
        this.pairings = pairings;
        this.ranking = rank(pairings);
    }

    private static List<Placing> rank(List<Pairing> pairings) {
        record Candidate(List<Pairing> pairings, double score) {}
        Map<String, List<Pairing>> byPlayer = new LinkedHashMap<>();
        for (Pairing pairing : pairings) {
            byPlayer.computeIfAbsent(pairing.player(), player -> new ArrayList<>())
                    .add(pairing);
        }
        List<Candidate> bestFirst = byPlayer.values().stream()
                .map(own -> new Candidate(
                        own,
                        Estimate.meanOf(own.stream().map(Pairing::meanReturn).toList())
                                .value()))
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .toList();
        return Ranking.place(
                bestFirst,
                (better, worse) -> better.score() - worse.score() <= ROUNDING_ERROR,
                (candidate, place) -> new Placing(place, candidate.pairings()));
    }

    /**
     * Returns the seed that repeats this tournament.
     *
     * @return the one that was given, or the one that was picked
     */
    public long seed() {
        return seed;
    }

    /**
     * Returns the length of a match.
     *
     * @return its number of rounds
     */
    public long rounds() {
        return rounds;
    }

    /**
     * Says how much was played.
     *
     * @return the count of matches, which is complete unless the tournament was stopped early
     */
    public Progress progress() {
        return progress;
    }

    /**
     * Ranks the entrants by population return.
     *
     * @return an unmodifiable list, best first, of those that finished a match
     */
    public List<Placing> ranking() {
        return ranking;
    }

    /**
     * Lists both directions of each pair that met.
     *
     * @return an unmodifiable list, by player and then by opponent, in the order in which they were added
     */
    public List<Pairing> pairings() {
        return pairings;
    }

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return "Results" + ranking;
    }
}
