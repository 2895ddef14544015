package sps.core.host;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sps.core.internal.Names;
import sps.core.internal.Ranking;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/** One row for each person of an evening of duels: by matches won, a draw counting half, and then by margin. Immutable. */
public final class Leaderboard {
    private static final Comparator<Row> BEST_FIRST = Comparator.<Row>comparingLong(row -> 2 * row.won + row.drawn)
            .thenComparingLong(Row::margin)
            .reversed();

    /** One duel, from the first person's side. It has a result if it is finished. */
    public record Meeting(String first, String second, Score score, Optional<Outcome> result) {}

    /**
     * One person's finished matches.
     *
     * @param place from 1, shared by those who are level; 0 for somebody who has finished no match
     * @param margin their points, less their opponents'
     * @param left their matches that are unfinished
     */
    public record Row(String name, int place, long won, long drawn, long lost, long margin, long left) {
        private Row(String name) {
            this(name, 0, 0, 0, 0, 0, 0);
        }

        private Row after(Score score, Optional<Outcome> result) {
            Outcome outcome = result.orElse(null);
            return new Row(
                    name,
                    place,
                    won + (outcome == Outcome.WIN ? 1 : 0),
                    drawn + (outcome == Outcome.DRAW ? 1 : 0),
                    lost + (outcome == Outcome.LOSS ? 1 : 0),
                    margin + (outcome == null ? 0 : score.points() - score.opponentPoints()),
                    left + (outcome == null ? 1 : 0));
        }

        private Row at(int newPlace) {
            return new Row(name, newPlace, won, drawn, lost, margin, left);
        }

        private boolean hasFinishedOne() {
            return won + drawn + lost > 0;
        }
    }

    private final List<Row> rows;
    private final int lastPlace;

    Leaderboard(List<String> guests, List<Meeting> meetings) {
        Map<String, Row> byPerson = new LinkedHashMap<>();
        guests.forEach(name -> byPerson.put(Names.key(name), new Row(name)));
        for (Meeting duel : meetings) {
            count(byPerson, duel.first, duel.score, duel.result);
            count(byPerson, duel.second, duel.score.opposite(), duel.result.map(Outcome::opposite));
        }
        List<Row> placed = Ranking.place(
                byPerson.values().stream()
                        .filter(Row::hasFinishedOne)
                        .sorted(BEST_FIRST)
                        .toList(),
                (one, other) -> BEST_FIRST.compare(one, other) == 0,
                Row::at);
        this.lastPlace = placed.isEmpty() ? 0 : placed.get(placed.size() - 1).place;
        this.rows = Stream.concat(placed.stream(), byPerson.values().stream().filter(row -> !row.hasFinishedOne()))
                .toList();
    }

    private Leaderboard(List<Row> rows) {
        this.rows = rows;
        this.lastPlace = 0;
    }

    /** Takes a host of duels. */
    public static Leaderboard of(Host host) {
        return new Leaderboard(List.of(), HostAccess.get().duels(host));
    }

    private static void count(Map<String, Row> byPerson, String name, Score score, Optional<Outcome> result) {
        byPerson.compute(Names.key(name), (key, row) -> (row == null ? new Row(name) : row).after(score, result));
    }

    /** Lists everybody, best first. Those who have finished no match come last. */
    public List<Row> rows() {
        return rows;
    }

    /** Returns the same rows with nobody marked, for an evening that is still open. */
    public Leaderboard unmarked() {
        return new Leaderboard(rows);
    }

    /** Says whether a row is marked as the best, which none is where all are level. */
    public boolean isBest(Row row) {
        return lastPlace > 1 && row.place == 1;
    }

    /** Says whether a row is marked as the worst, which none is where all are level. */
    public boolean isWorst(Row row) {
        return lastPlace > 1 && row.place == lastPlace;
    }

    /** Lists those in first place who have won a match. */
    public List<String> trophyWinners() {
        return rows.stream()
                .filter(row -> row.place == 1 && row.won > 0)
                .map(Row::name)
                .toList();
    }
}
