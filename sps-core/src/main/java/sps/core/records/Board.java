package sps.core.records;

import java.util.Comparator;
import java.util.List;
import sps.core.internal.Ranking;
import sps.core.play.Score;

/** The stored games of one category, ranked. Immutable. */
public final class Board {
    private static final int TOP = 10;

    private final Category category;
    private final List<Entry> entries;

    private Board(Category category, List<Entry> entries) {
        this.category = category;
        this.entries = List.copyOf(entries);
    }

    static Board rank(Category category, List<Entry> games) {
        Comparator<Entry> order = Comparator.comparing(Entry::score, Score.bestFirst());
        List<Entry> sorted =
                games.stream().sorted(order.thenComparing(Entry::playedAt)).toList();
        return new Board(
                category, Ranking.place(sorted, (one, other) -> order.compare(one, other) == 0, Entry::ranked));
    }

    /** {@return how these games were played} */
    public Category category() {
        return category;
    }

    /** {@return every game, {@linkplain Score#bestFirst() best first} and then oldest first; never none} */
    public List<Entry> entries() {
        return entries;
    }

    /** {@return the first ten of {@link #entries()}, or all of them if there are fewer} */
    public List<Entry> topTen() {
        return entries.subList(0, Math.min(TOP, entries.size()));
    }

    /** {@return the best players' names, each once, if they won} */
    public List<String> trophyWinners() {
        return Ranking.trophyWinners(
                entries,
                entry -> entry.rank() == 1
                        && entry.score().points() > entry.score().opponentPoints(),
                Entry::name);
    }
}
