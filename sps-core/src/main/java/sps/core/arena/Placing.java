package sps.core.arena;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How one entrant did against all that it met. Immutable. */
public final class Placing {
    private final int rank;
    private final List<Pairing> pairings;
    private final Estimate populationReturn;
    private final Estimate exploitability;

    /** Takes one entrant's pairings, of which there is at least one. */
    Placing(List<Pairing> pairings, int rank) {
        List<Estimate> means = pairings.stream().map(Pairing::meanReturn).toList();
        this.rank = rank;
        this.pairings = pairings;
        this.populationReturn = Estimate.meanOf(means);
        this.exploitability = Estimate.negatedLowestOf(means);
    }

    /** {@return the entrant's place by population return, from 1} Entrants that are level share one. */
    public int rank() {
        return rank;
    }

    /** {@return the entrant's label} */
    public String label() {
        return pairings.get(0).player();
    }

    /** {@return the mean of its mean returns, with equal weight for each opponent that it met} */
    public Estimate populationReturn() {
        return populationReturn;
    }

    /**
     * Says how much the entrant can be made to lose. The worst of many noisy means is too bad by chance, so the
     * interval reaches further down than up.
     *
     * @return its worst mean return, negated
     */
    public Estimate exploitability() {
        return exploitability;
    }

    /** {@return the label of the opponent that it did worst against, which gives the exploitability} */
    public String hardestOpponent() {
        Comparator<Pairing> worstFirst = comparing(Pairing::meanReturn, comparingDouble(Estimate::value));
        return Collections.min(pairings, worstFirst).opponent();
    }

    /** {@return the matches that the entrant forfeited, unplayed ones included} */
    public long forfeits() {
        return pairings.stream().mapToLong(Pairing::forfeits).sum();
    }

    /** Returns a summary, for messages, with any forfeits and the cause of the first. */
    @Override
    public String toString() {
        Optional<Forfeit> first = pairings.stream()
                .flatMap(pairing -> pairing.firstForfeit().stream())
                .min(comparing(Forfeit::match));
        return rank + ". " + label() + ": " + populationReturn
                + first.map(forfeit -> forfeit.asFirstOf(forfeits())).orElse("");
    }
}
