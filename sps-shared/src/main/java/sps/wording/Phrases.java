package sps.wording;

import java.util.List;
import sps.core.game.Standing;
import sps.core.records.Board;
import sps.core.records.Category;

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

    /** Names a board's table. Two files, or two versions of one, may share a name, and then each has its digest. */
    public static String rulesOf(Board board, List<Board> all) {
        Category category = board.category();
        boolean shared = all.stream()
                .map(Board::category)
                .anyMatch(other -> other.rulesName().equals(category.rulesName())
                        && !other.rulesDigest().equals(category.rulesDigest()));
        return category.rulesName() + (shared ? " (" + category.rulesDigest() + ")" : "");
    }
}
