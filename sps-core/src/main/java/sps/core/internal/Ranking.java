package sps.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** Places that those who are level share, as in 1, 2, 2, 4. */
public final class Ranking {
    private Ranking() {}

    /**
     * Gives each item of a sorted list its place.
     *
     * @param areLevel asked of the first holder of a place, and then of a later item
     * @param placed makes the result for an item and its place, from 1
     */
    public static <T, R> List<R> place(
            List<T> bestFirst, BiPredicate<T, T> areLevel, BiFunction<T, Integer, R> placed) {
        List<R> ranking = new ArrayList<>(bestFirst.size());
        int place = 1;
        for (T item : bestFirst) {
            if (!areLevel.test(bestFirst.get(place - 1), item)) {
                place = ranking.size() + 1;
            }
            ranking.add(placed.apply(item, place));
        }
        return List.copyOf(ranking);
    }

    /** Lists, each once, the names of those who are in first place by a win. */
    public static <T> List<String> trophyWinners(List<T> rows, Predicate<T> isFirstByAWin, Function<T, String> name) {
        return rows.stream().filter(isFirstByAWin).map(name).distinct().toList();
    }
}
