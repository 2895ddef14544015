package sps.core.host.party;

import java.util.OptionalDouble;
import sps.core.play.History;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Outcome;

/** A policy under which a match that would end level goes on until a round is won. */
public record SuddenDeath(ScoringPolicy usual) implements ScoringPolicy {
    @Override
    public int points(Outcome outcome) {
        return usual.points(outcome);
    }

    @Override
    public boolean isOver(History first) {
        return usual.isOver(first) && first.points() != first.opponentPoints();
    }

    @Override
    public OptionalDouble progress(History seat) {
        return usual.progress(seat);
    }

    @Override
    public String description() {
        return usual.description() + (usual.toString().startsWith("wins:") ? "" : ", and on if level");
    }

    /** The journal knows the match by its usual length. */
    @Override
    public String toString() {
        return usual.toString();
    }
}
