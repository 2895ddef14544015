package sps.core.host.party;

import sps.core.rules.Outcome;

/**
 * How somebody stands among people who play each other. The better comes first.
 *
 * @param points two for each match won, and one for each drawn
 * @param margin their points in those matches, less their opponents', which decides between equals
 */
public record Merit(long points, long margin) implements Comparable<Merit> {
    /** Takes the matches won and drawn. */
    public static Merit of(long won, long drawn, long margin) {
        return new Merit(2 * won + drawn, margin);
    }

    static Merit of(Result own) {
        return of(
                own.outcome() == Outcome.WIN ? 1 : 0,
                own.outcome() == Outcome.DRAW ? 1 : 0,
                own.score().points() - own.score().opponentPoints());
    }

    Merit plus(Merit other) {
        return new Merit(points + other.points, margin + other.margin);
    }

    @Override
    public int compareTo(Merit other) {
        return points != other.points ? Long.compare(other.points, points) : Long.compare(other.margin, margin);
    }
}
