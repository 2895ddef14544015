package sps.core.game.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sps.core.game.Standing;
import sps.core.internal.Ranking;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/** Makes and orders the rows of a table. */
public final class Rows {
    /** The score of no rounds. */
    public static final Score NO_SCORE = new Score(0, 0, 0, 0, 0);

    private Rows() {}

    /** Returns the row of somebody who has not played. */
    public static Standing empty(String name) {
        return new Standing(name, OptionalInt.empty(), NO_SCORE, 0, 0, 0, 0, false);
    }

    /** Adds a match, from this person's side. Its result is null if it is unfinished. */
    public static Standing plus(Standing row, Score score, @Nullable Outcome result) {
        Score sum = new Score(
                row.score().wins() + score.wins(),
                row.score().draws() + score.draws(),
                row.score().losses() + score.losses(),
                row.score().points() + score.points(),
                row.score().opponentPoints() + score.opponentPoints());
        long won = row.won() + (result == Outcome.WIN ? 1 : 0);
        long drawn = row.drawn() + (result == Outcome.DRAW ? 1 : 0);
        long lost = row.lost() + (result == Outcome.LOSS ? 1 : 0);
        long unfinished = row.unfinished() + (result == null ? 1 : 0);
        return new Standing(row.name(), OptionalInt.empty(), sum, won, drawn, lost, unfinished, false);
    }

    /** Gives a row its place. */
    public static Standing placed(Standing row, int place, boolean isWorst) {
        OptionalInt rank = OptionalInt.of(place);
        return new Standing(
                row.name(), rank, row.score(), row.won(), row.drawn(), row.lost(), row.unfinished(), isWorst);
    }

    /** Says whether a row holds a finished match. */
    public static boolean hasAResult(Standing row) {
        return row.won() + row.drawn() + row.lost() > 0;
    }

    /** Counts two for each match won, and one for each drawn. */
    public static long merit(Standing row) {
        return 2 * row.won() + row.drawn();
    }

    /** Orders people who play each other, the better first: by merit, and then by margin. */
    public static int byMerit(Standing one, Standing other) {
        return merit(one) != merit(other)
                ? Long.compare(merit(other), merit(one))
                : Long.compare(other.margin(), one.margin());
    }

    /** Sorts and places the rows that can have a place, and puts the others after them. */
    public static List<Standing> ranked(
            List<Standing> rows, Predicate<Standing> hasAPlace, Comparator<Standing> bestFirst) {
        List<Standing> sorted =
                rows.stream().filter(hasAPlace).sorted(bestFirst).toList();
        List<Standing> table = new ArrayList<>(Ranking.place(
                sorted,
                (one, other) -> bestFirst.compare(one, other) == 0,
                (row, place) -> placed(row, place, bestFirst.compare(row, sorted.get(sorted.size() - 1)) == 0)));
        rows.stream().filter(hasAPlace.negate()).forEach(table::add);
        return List.copyOf(table);
    }
}
