package sps.core.arena;

import sps.core.play.History;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Outcome;

/**
 * One match of a tournament. It is its own scoring policy, because a policy is consulted after every round, and so it
 * can stop or note a match inside {@link Match#simulate}. A plain loop over turns that hands on each round as an object
 * is over a quarter slower in the benchmark {@code TournamentThreads}, and the rounds that wait take far more memory.
 */
record Bout(Plan plan, Schedule schedule, GuardedSeat first, GuardedSeat second, Batch batch) implements ScoringPolicy {
    Note.Ending play() {
        Score score = Match.simulate(plan.rules(), this, first, second, Long.MAX_VALUE);
        return new Note.Ending(score.wins() - score.losses(), first.finish(), second.finish());
    }

    @Override
    public int points(Outcome outcome) {
        return outcome == Outcome.WIN ? 1 : 0;
    }

    @Override
    public boolean isOver(History seat) {
        if (seat.rounds() == 0) {
            return false;
        }
        if (first.hasFailed() || second.hasFailed()) {
            return true;
        }
        if (schedule.takesRounds) {
            batch.addRound(seat.lastOwn(), seat.lastOpponent());
        }
        return seat.rounds() == plan.rounds() || schedule.isStopped;
    }
}
