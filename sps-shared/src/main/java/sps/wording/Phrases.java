package sps.wording;

import java.util.List;
import java.util.function.UnaryOperator;
import sps.core.host.Party;
import sps.core.records.Board;
import sps.core.records.Category;

/** Counts and lists, worded once for both front ends. */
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

    /** Writes a margin with its sign: "+4", "0", "-2". */
    public static String signed(long margin) {
        return (margin > 0 ? "+" : "") + margin;
    }

    /** Warns that a renaming would make one person of two. */
    public static String merging(String person, String other) {
        return "There is a player called " + other + " already. " + person + " and " + other
                + " would become one person, with all their matches, and that cannot be undone.";
    }

    /** Names a party's match: "Ann against Bo". */
    public static String sides(Party.Fixture match) {
        return match.first() + " against " + match.second();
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
