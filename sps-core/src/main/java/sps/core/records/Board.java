package sps.core.records;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import sps.core.internal.Ranking;
import sps.core.play.Score;
import sps.core.records.facts.Person;

/** The stored games of one category, ranked. Immutable. */
public final class Board {
    private static final int TOP = 10;

    /** All that is needed of a game until the last name has been read. Its time is in seconds since 1970. */
    record Game(Person player, Score score, long time) {}

    record Row(int rank, String name, Score score, Instant playedAt) implements Entry {
        /** Returns the place, the name and the score, for messages. */
        @Override
        public String toString() {
            return rank + ". " + name + " " + score;
        }
    }

    private final Category category;
    private final List<Entry> entries;

    Board(Category category, List<Game> games) {
        Comparator<Game> order = Comparator.comparing(Game::score, Score.bestFirst());
        this.category = category;
        this.entries = Ranking.place(
                games.stream().sorted(order.thenComparingLong(Game::time)).toList(),
                (one, other) -> order.compare(one, other) == 0,
                (game, place) -> new Row(place, game.player.name(), game.score, Instant.ofEpochSecond(game.time)));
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
        Predicate<Score> isAWin = score -> score.points() > score.opponentPoints();
        return Ranking.trophyWinners(entries, entry -> entry.rank() == 1 && isAWin.test(entry.score()), Entry::name);
    }
}
