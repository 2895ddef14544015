package sps.core.play;

import static java.util.Objects.requireNonNull;

import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** All that a match remembers, from the first side's seat. Only numbers change, so a round allocates nothing. */
@SuppressWarnings("EnumOrdinal") // No ordinal is stored, or means anything outside this class.
final class Tally {
    final Rules rules;

    /** The table's shapes again, since an array is read without the call and the cast that a list needs. */
    final Shape[] shapes;

    private final long winPoints;
    private final long drawPoints;
    private final long lossPoints;
    long rounds;
    int lastFirst;
    int lastSecond;

    /** By outcome. Indexed rather than tested, because a processor cannot predict a branch on who won. */
    private final long[] counts = new long[3];

    Tally(Rules rules, ScoringPolicy scoring) {
        this.rules = requireNonNull(rules, "rules");
        shapes = rules.shapes().toArray(new Shape[0]);
        winPoints = requireNonNull(scoring, "scoring").points(Outcome.WIN);
        drawPoints = scoring.points(Outcome.DRAW);
        lossPoints = scoring.points(Outcome.LOSS);
    }

    void record(Shape first, Shape second) {
        int outcome = rules.outcome(first, second).ordinal();
        record(first.index(), second.index(), outcome);
    }

    /** Takes the shapes' indexes, and their entry in {@link #outcomes()}. */
    void record(int first, int second, int outcome) {
        counts[outcome]++;
        lastFirst = first;
        lastSecond = second;
        rounds++;
    }

    /** Judges every pair of shapes in advance, with a row for each of the first side's. */
    byte[] outcomes() {
        byte[] outcomes = new byte[shapes.length * shapes.length];
        int pair = 0;
        for (Shape first : shapes) {
            for (Shape second : shapes) {
                outcomes[pair++] = (byte) rules.outcome(first, second).ordinal();
            }
        }
        return outcomes;
    }

    long points(boolean ofFirst) {
        long wins = count(Outcome.WIN);
        long losses = count(Outcome.LOSS);
        return ofFirst ? points(wins, losses) : points(losses, wins);
    }

    private long points(long won, long lost) {
        return won * winPoints + (rounds - won - lost) * drawPoints + lost * lossPoints;
    }

    Score score() {
        return new Score(count(Outcome.WIN), count(Outcome.DRAW), count(Outcome.LOSS), points(true), points(false));
    }

    private long count(Outcome outcome) {
        return counts[outcome.ordinal()];
    }
}
