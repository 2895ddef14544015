package sps.core.arena;

import org.jspecify.annotations.Nullable;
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
final class Bout implements ScoringPolicy {
    private final Plan plan;
    private final Schedule schedule;
    private final GuardedSource first;
    private final GuardedSource second;
    private final @Nullable Notebook roundNotes;

    Bout(Plan plan, Schedule schedule, GuardedSource first, GuardedSource second, @Nullable Notebook roundNotes) {
        this.plan = plan;
        this.schedule = schedule;
        this.first = first;
        this.second = second;
        this.roundNotes = roundNotes;
    }

    Note.Ending play() {
        Score score = Match.simulate(plan.rules(), this, first, second, Long.MAX_VALUE);
        return new Note.Ending(score.wins() - score.losses(), first.fault(), second.fault());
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
        if (first.fault() != null || second.fault() != null) {
            return true;
        }
        if (roundNotes != null) {
            roundNotes.addRound(seat.lastOwn(), seat.lastOpponent());
        }
        return seat.rounds() == plan.rounds() || schedule.isStopped();
    }
}
