package sps.wording;

import static java.util.function.BinaryOperator.minBy;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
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

    /** Names a board's table. Two files, or two versions of one, may share a name, and are then told apart by date. */
    public static String rulesOf(Board board, List<Board> all, UnaryOperator<String> title) {
        Category own = board.category();
        Map<String, Instant> firstPlayed = new TreeMap<>();
        for (Board other : all) {
            if (other.category().rulesName().equals(own.rulesName())) {
                String digest = other.category().rulesDigest();
                other.entries().forEach(game -> firstPlayed.merge(digest, game.playedAt(), minBy(Instant::compareTo)));
            }
        }
        List<String> versions = new ArrayList<>(firstPlayed.keySet());
        if (versions.size() < 2) {
            return title.apply(own.rulesName());
        }
        versions.sort(Comparator.comparing(firstPlayed::get));
        DateTimeFormatter day =
                DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneId.systemDefault());
        return title.apply(own.rulesName()) + " (version " + (versions.indexOf(own.rulesDigest()) + 1) + ", from "
                + day.format(firstPlayed.get(own.rulesDigest())) + ")";
    }
}
