package sps.core.host;

import java.util.List;
import java.util.Optional;
import sps.core.game.Opponent;
import sps.core.rules.Outcome;

/** The opponents that a player works up through. */
public final class Ladder {
    private static final List<String> SPECS = List.of("uniform", "frequency", "markov", "champion", "rival");

    private Ladder() {}

    /** {@return the opponents, from chance to the strongest} Later releases may add more. */
    public static List<Opponent> rungs() {
        return SPECS.stream().map(Opponent::parse).toList();
    }

    /**
     * {@return the opponent that a match leads on to; empty unless it was won, on a rung below the top}
     *
     * @param match one that is over
     */
    public static Optional<Opponent> after(Sitting match) {
        Setup setup = match.setup();
        int rung = setup.isDuel() ? -1 : SPECS.indexOf(setup.opponent().spec());
        boolean won = match.result().equals(Optional.of(Outcome.WIN));
        return won && rung >= 0 ? rungs().stream().skip(rung + 1L).findFirst() : Optional.empty();
    }

    /**
     * {@return the rungs against which somebody has won a kept match, lowest first}
     *
     * @param player their record
     */
    public static List<Opponent> beatenBy(PlayerRecord player) {
        List<HeadToHead> met = player.opponents();
        return rungs().stream()
                .filter(rung -> met.stream()
                        .anyMatch(one -> !one.isPerson()
                                && one.won() > 0
                                && one.opponent().equals(rung.spec())))
                .toList();
    }
}
