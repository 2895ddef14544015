package sps.core.host;

import java.util.List;
import java.util.Optional;
import sps.core.rules.Outcome;

/** The opponents that a player works up through, and how they stand against each. */
public final class Ladder {
    /** Their specs, from chance to the strongest. */
    public static final List<String> RUNGS = List.of("uniform", "frequency", "markov", "champion", "rival");

    private Ladder() {}

    /** Returns the spec of the opponent that a win leads on to. */
    public static Optional<String> after(Sitting match, Setup setup) {
        int rung = setup.isDuel() ? -1 : RUNGS.indexOf(setup.opponent().spec());
        boolean won = match.result().equals(Optional.of(Outcome.WIN));
        return won && rung >= 0 ? RUNGS.stream().skip(rung + 1L).findFirst() : Optional.empty();
    }

    /** Lists the specs against which somebody has won a kept match. */
    public static List<String> beatenBy(String name, Roster roster) {
        return HostAccess.get().find(roster, name).stream()
                .flatMap(player -> player.opponents().stream())
                .filter(met -> !met.isPerson() && met.won() > 0)
                .map(HeadToHead::opponent)
                .toList();
    }

    /** Counts the finished matches between the two sides of a kept match. It reads the journal. */
    public static Optional<HeadToHead> runningScore(Sitting match, Setup setup) {
        String other =
                setup.isDuel() ? match.opponent().label() : setup.opponent().spec();
        return HostAccess.get().record(match).stream()
                .flatMap(player -> player.opponents().stream())
                .filter(met -> met.isPerson() == setup.isDuel() && Party.isOnePerson(other, met.opponent()))
                .findFirst();
    }
}
