package sps.core.arena;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.internal.Ranking;

/** What came of a tournament, or of its first matches if it was stopped early. Immutable. */
public final class Results {
    /** Equal means can differ in their last bits when their parts were added in another order. */
    private static final double ROUNDING_ERROR = 1e-10;

    private final List<String> labels;
    private final long seed;
    private final long rounds;
    private final Progress progress;
    private final List<Pairing> pairings;
    private final List<Placing> ranking;

    Results(Plan plan, Progress progress, List<Pairing> pairings) {
        this.labels = plan.entrants().stream().map(Entrant::label).toList();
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
     * Names the entrants as these results do, so a repeated label has its {@code #2}.
     *
     * @return an unmodifiable list, in the order in which they were added
     */
    public List<String> labels() {
        return labels;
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

    /**
     * Compares the first two entrants, over the opponents that both have met. Their matches with each other, if any, are
     * left out.
     *
     * @return empty if they have no opponent in common, as in a gauntlet
     * @see Tournament.Builder#compare()
     */
    public Optional<Comparison> comparison() {
        return Comparison.of(labels.get(0), labels.get(1), pairings);
    }

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return "Results" + ranking;
    }
}
