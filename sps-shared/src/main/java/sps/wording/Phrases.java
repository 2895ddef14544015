package sps.wording;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import sps.core.game.Standing;
import sps.core.host.Sitting;
import sps.core.host.Party;
import sps.core.host.Leaderboard;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.records.Board;
import sps.core.records.Category;
import sps.core.rules.Outcome;

/** Counts, lists and marks, worded once for both front ends. */
public final class Phrases {
    private Phrases() {}

    /** Writes a number with its noun: "1 round", "2 rounds". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
    }

    /** Lists one item or more, with a word such as "and" before the last: "Rock, Paper and Well". */
    public static String listed(List<?> items, String beforeLast) {
        List<String> names = items.stream().map(Object::toString).toList();
        int last = names.size() - 1;
        return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " " + beforeLast + " ") + names.get(last);
    }

    /** Marks a row of the final table, where it is the best or the worst. */
    public static String mark(Standing standing) {
        return standing.isBest() ? "BEST" : standing.isWorst() ? "WORST" : "";
    }

    /** Marks a person as the best or the worst, or says why they have no place. */
    public static String mark(Leaderboard table, Leaderboard.Row row) {
        if (row.place() == 0) {
            return row.left() > 0 ? "unfinished" : "";
        }
        return table.isBest(row) ? "BEST" : table.isWorst(row) ? "WORST" : "";
    }

    /** Says whether a table needs a column for marks. */
    public static boolean hasMarks(Leaderboard table) {
        return table.rows().stream().anyMatch(row -> !mark(table, row).isEmpty());
    }

    /** Writes a margin with its sign: "+4", "0", "-2". */
    public static String signed(long margin) {
        return (margin > 0 ? "+" : "") + margin;
    }

    /** Names a party's match: "Ann against Bo". */
    public static String sides(Party.Fixture match) {
        return match.first() + " against " + match.second();
    }

    /** Explains a match that a drawn round has ended, where the hands show no winner. */
    public static Optional<String> endedByADraw(Round last, Sitting match, ScoringPolicy scoring) {
        boolean byItsPoint = last.outcome() == Outcome.DRAW && scoring.points(Outcome.DRAW) > 0;
        return match.result().filter(result -> byItsPoint).map(result -> "The draw's point ended the match.");
    }

    /** Names a board's table. Two files, or two versions of one, may share a name, and then each has its digest. */
    public static String rulesOf(Board board, List<Board> all, UnaryOperator<String> title) {
        Category category = board.category();
        boolean shared = all.stream()
                .map(Board::category)
                .anyMatch(other -> other.rulesName().equals(category.rulesName())
                        && !other.rulesDigest().equals(category.rulesDigest()));
        return title.apply(category.rulesName()) + (shared ? " (" + category.rulesDigest() + ")" : "");
    }
}
