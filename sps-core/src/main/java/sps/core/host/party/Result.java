package sps.core.host.party;

import sps.core.play.Score;
import sps.core.rules.Outcome;

/**
 * How a pair's match went for its first person.
 *
 * @param score one without rounds for a walkover
 */
public record Result(Pair pair, Outcome outcome, Score score) {
    static Result played(Pair pair, Score score) {
        long lead = score.points() - score.opponentPoints();
        return new Result(pair, lead == 0 ? Outcome.DRAW : lead > 0 ? Outcome.WIN : Outcome.LOSS, score);
    }

    static Result walkover(Pair pair, int leaver) {
        return new Result(pair, leaver == pair.first() ? Outcome.LOSS : Outcome.WIN, Score.of(0, 0, 0, 0, 0));
    }

    /** Says whether somebody went home before it was played. */
    public boolean isWalkover() {
        return score.rounds() == 0;
    }

    /** Takes a match that was not drawn. */
    public int winner() {
        return outcome == Outcome.WIN ? pair.first() : pair.second();
    }

    /** Returns the same match with one of its people first. */
    Result seenBy(int person) {
        return person == pair.first()
                ? this
                : new Result(new Pair(person, pair.first()), outcome.opposite(), score.opposite());
    }
}
