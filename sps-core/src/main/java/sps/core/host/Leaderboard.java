package sps.core.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sps.core.game.PlayerNames;
import sps.core.game.Standing;
import sps.core.internal.Names;
import sps.core.internal.Ranking;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/**
 * The table of an evening or a party, with its marks and its trophy. Immutable.
 *
 * <p>Against the computer each match has a row, {@linkplain Score#bestFirst() best score first}. People who play each
 * other have a row each, and rank by matches won, a draw counting half, and then by margin.
 */
public final class Leaderboard {
    /** What sets a row apart. Marks compare people, so there are none where all ranked rows are level, or are one person's. */
    public enum Mark {
        /** Nobody did better. */
        BEST,
        /** Nobody did worse. */
        WORST
    }

    /** One side of one match, with a result if it is finished. */
    record Side(String name, Score score, Optional<Outcome> result) {
        Side opposite(String other) {
            return new Side(other, score.opposite(), result.map(Outcome::opposite));
        }
    }

    private static final Score LEVEL = Score.of(0, 0, 0, 0, 0);

    private final List<Standing> rows;
    private final boolean ranksPeople;
    private final boolean settled;
    private final boolean marked;

    private Leaderboard(List<Standing> unranked, Comparator<Standing> bestFirst, boolean ranksPeople, boolean settled) {
        List<Standing> finished = new ArrayList<>(unranked);
        finished.removeIf(row -> !hasAResult(row));
        finished.sort(bestFirst);
        List<Standing> table = new ArrayList<>(Ranking.place(
                finished,
                (one, other) -> bestFirst.compare(one, other) == 0,
                (row, place) -> ranked(row, place, bestFirst.compare(row, finished.get(finished.size() - 1)) == 0)));
        this.marked = settled
                && !table.isEmpty()
                && !table.get(0).isWorst()
                && table.stream()
                        .anyMatch(row -> !PlayerNames.areOnePerson(
                                row.name(), finished.get(0).name()));
        unranked.stream().filter(row -> !hasAResult(row)).forEach(table::add);
        this.rows = List.copyOf(table);
        this.ranksPeople = ranksPeople;
        this.settled = settled;
    }

    /** Takes the players' sides in the order of play. */
    static Leaderboard ofMatches(List<Side> matches) {
        return new Leaderboard(
                matches.stream()
                        .map(match -> row(match.name, match.score, List.of(match)))
                        .toList(),
                (one, other) -> Score.bestFirst().compare(one.score(), other.score()),
                false,
                true);
    }

    /**
     * Takes both sides of each match.
     *
     * @param guests those who have a row even without a match
     * @param settled false for a table that can still change, which has no marks and no trophy
     */
    static Leaderboard ofPeople(List<String> guests, List<Side> sides, boolean settled) {
        Map<String, String> names = new LinkedHashMap<>();
        Stream.concat(guests.stream(), sides.stream().map(Side::name))
                .forEach(name -> names.putIfAbsent(Names.key(name), name));
        Map<String, List<Side>> byPerson = sides.stream().collect(Collectors.groupingBy(side -> Names.key(side.name)));
        List<Standing> people = new ArrayList<>();
        names.forEach((key, name) -> {
            List<Side> own = byPerson.getOrDefault(key, List.of());
            people.add(row(
                    name,
                    own.stream()
                            .filter(side -> side.result.isPresent())
                            .map(Side::score)
                            .reduce(LEVEL, Leaderboard::sum),
                    own));
        });
        Comparator<Standing> worstFirst = Comparator.<Standing>comparingLong(row -> 2 * row.won() + row.drawn())
                .thenComparingLong(Standing::margin);
        return new Leaderboard(people, worstFirst.reversed(), true, settled);
    }

    private static Score sum(Score one, Score other) {
        return Score.of(
                one.wins() + other.wins(),
                one.draws() + other.draws(),
                one.losses() + other.losses(),
                one.points() + other.points(),
                one.opponentPoints() + other.opponentPoints());
    }

    private static Standing row(String name, Score score, List<Side> own) {
        List<Optional<Outcome>> results = own.stream().map(Side::result).toList();
        return new Standing(
                name,
                OptionalInt.empty(),
                score,
                Collections.frequency(results, Optional.of(Outcome.WIN)),
                Collections.frequency(results, Optional.of(Outcome.DRAW)),
                Collections.frequency(results, Optional.of(Outcome.LOSS)),
                Collections.frequency(results, Optional.empty()),
                false);
    }

    private static Standing ranked(Standing row, int place, boolean worst) {
        return new Standing(
                row.name(),
                OptionalInt.of(place),
                row.score(),
                row.won(),
                row.drawn(),
                row.lost(),
                row.unfinished(),
                worst);
    }

    private static boolean hasAResult(Standing row) {
        return row.won() + row.drawn() + row.lost() > 0;
    }

    /** {@return the rows, best first and then those without a rank} Level ones stay in the order of play. */
    public List<Standing> rows() {
        return rows;
    }

    /** {@return whether each row is a person, rather than a match} */
    public boolean ranksPeople() {
        return ranksPeople;
    }

    /**
     * {@return the mark to show beside a row, if any}
     *
     * @param row one of {@link #rows()}
     */
    public Optional<Mark> mark(Standing row) {
        return Optional.ofNullable(row.isBest() ? Mark.BEST : row.isWorst() ? Mark.WORST : null)
                .filter(mark -> marked);
    }

    /** {@return the names in first place, each once, of those who have won a match} */
    public List<String> trophyWinners() {
        return settled ? Ranking.trophyWinners(rows, row -> row.isBest() && row.won() > 0, Standing::name) : List.of();
    }

    /** Returns the rows, for messages. */
    @Override
    public String toString() {
        return "Leaderboard" + rows;
    }
}
