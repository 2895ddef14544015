package sps.core.host;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import sps.core.game.Opponent;
import sps.core.play.ScoringPolicy;
import sps.core.records.facts.MatchSummary;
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
        int rung = rungWonIn(match);
        return rung >= 0 ? rungs().stream().skip(rung + 1L).findFirst() : Optional.empty();
    }

    /**
     * {@return whether a match was won on the top rung}
     *
     * @param match one that is over
     */
    public static boolean isToppedBy(Sitting match) {
        return rungWonIn(match) == SPECS.size() - 1;
    }

    /** Returns -1 if it was not won, or not against a rung. */
    private static int rungWonIn(Sitting match) {
        boolean won = match.result().equals(Optional.of(Outcome.WIN))
                && !match.setup().isDuel();
        return won ? SPECS.indexOf(match.setup().opponent().spec()) : -1;
    }

    /**
     * {@return the rungs against which somebody has won a kept match, lowest first} It must have been at least as long
     * as classic's: to 10 points or 5 wins, or of 10 rounds.
     *
     * @param player their record
     */
    public static List<Opponent> beatenBy(PlayerRecord player) {
        Set<String> beaten = player.matches.stream()
                .filter(match -> match.second() == null && match.result() == Outcome.WIN && isAsLongAsClassic(match))
                .map(match -> match.terms().opponent())
                .collect(toSet());
        return rungs().stream().filter(rung -> beaten.contains(rung.spec())).toList();
    }

    private static boolean isAsLongAsClassic(MatchSummary match) {
        ScoringPolicy length = ScoringPolicy.parse(match.terms().length());
        return match.rounds() >= 10 || length.targetPoints().orElse(0) / length.points(Outcome.WIN) >= 5;
    }
}
