package sps.core.host;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sps.core.competition.Competition;
import sps.core.game.PlayerNames;
import sps.core.game.Standing;
import sps.core.game.table.Rows;
import sps.core.internal.Names;
import sps.core.internal.Ranking;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/**
 * The table of an evening or a party, with its marks and its trophy. Immutable.
 *
 * <p>Against the computer each match has a row, {@linkplain Score#bestFirst() best score first}. People who play each
 * other have a row each, and rank by matches won, a draw counting half, and then by margin; in a knockout, by how far they came.
 */
public final class Leaderboard {
    /** What sets a row apart. The first two compare people, so are not given where all ranked rows are level, or one person's. */
    public enum Mark {
        /** Nobody did better. */
        BEST,
        /** Nobody did worse against the computer. Among people who played each other it is not given. */
        WORST,
        /** They left a league before its end, and have no place. */
        WENT_HOME
    }

    /** One side of one match, with a result if it is finished. */
    record Side(String name, Score score, Optional<Outcome> result) {
        Side opposite(String other) {
            return new Side(other, score.opposite(), result.map(Outcome::opposite));
        }
    }

    private final List<Standing> rows;
    private final boolean ranksPeople;
    private final boolean marked;
    private final Set<String> gone;
    private final List<String> trophyWinners;

    private Leaderboard(List<Standing> rows, boolean ranksPeople, Set<String> gone, List<String> trophyWinners) {
        List<Standing> placed =
                rows.stream().filter(row -> row.rank().isPresent()).toList();
        this.rows = rows;
        this.ranksPeople = ranksPeople;
        this.gone = gone;
        this.trophyWinners = trophyWinners;
        this.marked = !(ranksPeople && trophyWinners.isEmpty())
                && placed.stream().anyMatch(row -> !row.isBest())
                && placed.stream()
                        .anyMatch(row -> !PlayerNames.areOnePerson(
                                row.name(), placed.get(0).name()));
    }

    private static Leaderboard of(List<Standing> unranked, Comparator<Standing> bestFirst, boolean ranksPeople) {
        List<Standing> rows = Rows.ranked(unranked, Rows::hasAResult, bestFirst);
        return new Leaderboard(
                rows,
                ranksPeople,
                Set.of(),
                Ranking.trophyWinners(rows, row -> row.isBest() && row.won() > 0, Standing::name));
    }

    /** Takes the players' sides in the order of play. */
    static Leaderboard ofMatches(List<Side> matches) {
        return of(
                matches.stream()
                        .map(match -> Rows.plus(Rows.empty(match.name), match.score, match.result.orElse(null)))
                        .toList(),
                (one, other) -> Score.bestFirst().compare(one.score(), other.score()),
                false);
    }

    /** Takes both sides of each match. */
    static Leaderboard ofDuels(List<Side> sides) {
        Map<String, Standing> byPerson = new LinkedHashMap<>();
        for (Side side : sides) {
            Standing row = byPerson.getOrDefault(Names.key(side.name), Rows.empty(side.name));
            byPerson.put(
                    Names.key(side.name),
                    Rows.plus(row, side.result.isPresent() ? side.score : Rows.NO_SCORE, side.result.orElse(null)));
        }
        return of(List.copyOf(byPerson.values()), Rows::byMerit, true);
    }

    static Leaderboard ofParty(Competition party) {
        List<Standing> rows = party.table();
        Set<String> gone = rows.stream()
                .filter(row -> row.rank().isEmpty())
                .map(Standing::name)
                .filter(not(party.present()::contains))
                .collect(toSet());
        return new Leaderboard(rows, true, gone, party.winners());
    }

    /** {@return the rows, best first; those without a rank come last, unless they are still in a knockout} Level ones stay in the order of play. */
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
        if (gone.contains(row.name())) {
            return Optional.of(Mark.WENT_HOME);
        }
        return Optional.ofNullable(row.isBest() ? Mark.BEST : row.isWorst() && !ranksPeople ? Mark.WORST : null)
                .filter(mark -> marked);
    }

    /** {@return the names in first place, each once, of those who have won a match} */
    public List<String> trophyWinners() {
        return trophyWinners;
    }

    /** Returns the rows, for messages. */
    @Override
    public String toString() {
        return "Leaderboard" + rows;
    }
}
