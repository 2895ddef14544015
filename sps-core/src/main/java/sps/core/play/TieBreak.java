package sps.core.play;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import sps.core.rules.Outcome;

/** A policy under which a match that would end level goes on until a round is won. */
record TieBreak(ScoringPolicy usual) implements ScoringPolicy {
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
    public OptionalLong targetPoints() {
        return usual.targetPoints();
    }

    @Override
    public String description() {
        return usual.description() + ", and on if level";
    }

    @Override
    public String toString() {
        return usual + "+";
    }
}
