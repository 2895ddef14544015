package sps.core.arena;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.LongFunction;
import sps.core.internal.ControlCharacters;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/**
 * A bot with a label, which can play any number of matches at once.
 *
 * <pre>{@code
 * Entrant dice = Entrant.of("dice", ChoiceSource::seeded);
 * }</pre>
 *
 * <p>Immutable. The function that it is given is called from several threads at once.
 */
public final class Entrant {
    private final String label;
    private final Function<Rules, Seat> opener;

    private Entrant(String label, Function<Rules, Seat> opener) {
        if (requireNonNull(label, "label").isBlank()) {
            throw new InvalidInputException("A label cannot be blank.");
        }
        if (ControlCharacters.occurIn(label)) {
            throw new InvalidInputException("The label '" + label + "' holds a control character.");
        }
        this.label = label;
        this.opener = requireNonNull(opener, "opener");
    }

    /**
     * Enters a strategy.
     *
     * @param label what results call it
     * @param sourceForSeed makes a fresh source for every match; results repeat if it depends only on the seed
     * @return the entrant
     * @throws InvalidInputException if the label is blank or holds a control character
     */
    public static Entrant of(String label, LongFunction<ChoiceSource> sourceForSeed) {
        requireNonNull(sourceForSeed, "sourceForSeed");
        return new Entrant(label, rules -> (rounds, seed) -> sourceForSeed.apply(seed));
    }

    /**
     * Enters a bot that keeps something open from match to match.
     *
     * @param label what results call it
     * @param opener opens a seat for the table being played, when a worker thread first needs this entrant; throwing
     *     forfeits that match
     * @return the entrant
     * @throws InvalidInputException if the label is blank or holds a control character
     */
    public static Entrant seated(String label, Function<Rules, Seat> opener) {
        return new Entrant(label, opener);
    }

    /** {@return the label as given} A tournament adds {@code #2} to its second entrant of that label, and so on. */
    public String label() {
        return label;
    }

    /**
     * {@return a seat of its own, as a tournament opens one for each thread} Close it when its matches are over.
     *
     * @param rules the table that it will play
     */
    public Seat open(Rules rules) {
        return requireNonNull(opener.apply(requireNonNull(rules, "rules")), "the seat that was opened is null");
    }

    /** Returns the label. */
    @Override
    public String toString() {
        return label;
    }
}
