package sps.core.arena;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import sps.core.internal.Ranking;

/** What came of a tournament, or of its first matches if it was stopped early. Immutable. */
public final class Results {
    /** Equal means can differ in their last bits when their parts were added in another order. */
    private static final double ROUNDING_ERROR = 1e-10;

    private final Plan plan;
    private final Progress progress;
    private final List<Pairing> pairings;
    private final List<Placing> ranking;

    Results(Plan plan, Progress progress, List<Pairing> pairings) {
        this.plan = plan;
        this.progress = progress;
        this.pairings = pairings;
        this.ranking = rank(pairings.stream());
    }

    private static List<Placing> rank(Stream<Pairing> pairings) {
        List<List<Pairing>> bestFirst = grouped(pairings, Pairing::player)
                .sorted(Comparator.comparingDouble(Results::score).reversed())
                .toList();
        return Ranking.place(
                bestFirst, (better, worse) -> score(better) - score(worse) <= ROUNDING_ERROR, Placing::new);
    }

    /** The value of a population return, without its interval, which is slow to find. */
    private static double score(List<Pairing> own) {
        return own.stream().mapToDouble(pairing -> pairing.meanReturn().value()).reduce(0, Double::sum) / own.size();
    }

    private static Stream<List<Pairing>> grouped(Stream<Pairing> pairings, Function<Pairing, String> by) {
        return pairings.collect(groupingBy(by, LinkedHashMap::new, toList())).values().stream();
    }

    /** {@return the entrants' labels, in the order in which they were added} A repeated one has its {@code #2}. */
    public List<String> labels() {
        return plan.entrants().stream().map(Entrant::label).toList();
    }

    /** {@return the seed that repeats this tournament, whether it was given or picked} */
    public long seed() {
        return plan.seed();
    }

    /** {@return the number of rounds in a match} */
    public long rounds() {
        return plan.rounds();
    }

    /** {@return how many matches were played, which is all unless the tournament was stopped early} */
    public Progress progress() {
        return progress;
    }

    /** {@return the entrants that finished a match, by population return and best first} */
    public List<Placing> ranking() {
        return ranking;
    }

    /**
     * {@return the ranking of some entrants among themselves} The opponents in a comparison have met only the two, so a
     * place among them would mean nothing.
     *
     * @param some their labels
     */
    public List<Placing> ranking(List<String> some) {
        return rank(pairingsOf(some));
    }

    private Stream<Pairing> pairingsOf(List<String> players) {
        Set<String> wanted = Set.copyOf(players);
        return pairings.stream().filter(pairing -> wanted.contains(pairing.player()));
    }

    /** {@return both directions of each pair that met, by player and then by opponent, in the order of adding} */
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
        List<List<Pairing>> meetings = grouped(pairingsOf(labels().subList(0, 2)), Pairing::opponent)
                .filter(both -> both.size() == 2)
                .toList();
        return meetings.isEmpty() ? Optional.empty() : Optional.of(new Comparison(meetings));
    }

    /** Returns a summary, for messages. */
    @Override
    public String toString() {
        return "Results" + ranking;
    }
}
