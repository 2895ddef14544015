package sps.core.host;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sps.core.competition.Competition;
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

    /** All that a table needs of a match, from its player's side. It has a result if it is finished. */
    record Played(Seating start, Score score, @Nullable Outcome result) {
        Played(Sitting match) {
            this(match.start, match.score(), match.result().orElse(null));
        }
    }

    private final List<Standing> rows;
    private final boolean ranksPeople;
    private final boolean marked;
    private final Predicate<String> hasGone;
    private final List<String> trophyWinners;

    private Leaderboard(List<Standing> rows, boolean ranksPeople, Predicate<String> hasGone, List<String> winners) {
        List<Standing> placed =
                rows.stream().filter(row -> row.rank().isPresent()).toList();
        this.rows = rows;
        this.ranksPeople = ranksPeople;
        this.hasGone = hasGone;
        this.trophyWinners = winners;
        long people =
                placed.stream().map(row -> Names.key(row.name())).distinct().count();
        this.marked = !(ranksPeople && winners.isEmpty())
                && people > 1
                && !placed.stream().allMatch(Standing::isBest);
    }

    private static Leaderboard of(List<Standing> unranked, Comparator<Standing> bestFirst, boolean ranksPeople) {
        List<Standing> rows = Rows.ranked(unranked, Rows::hasAResult, bestFirst);
        List<String> winners = Ranking.trophyWinners(rows, row -> row.isBest() && row.won() > 0, Standing::name);
        return new Leaderboard(rows, ranksPeople, name -> false, winners);
    }

    /** Takes the matches in the order of play. */
    static Leaderboard ofMatches(List<Played> matches) {
        List<Standing> rows = matches.stream()
                .map(match -> Rows.plus(Rows.empty(match.start.shownPlayer()), match.score, match.result))
                .toList();
        return of(rows, Comparator.comparing(Standing::score, Score.bestFirst()), false);
    }

    /** Takes the duels likewise, and counts each for both its people. */
    static Leaderboard ofDuels(List<Played> duels) {
        Map<String, Standing> byPerson = new LinkedHashMap<>();
        for (Played duel : duels) {
            Score score = duel.result == null ? Rows.NO_SCORE : duel.score;
            String second = requireNonNull(duel.start.second()).shown();
            add(byPerson, duel.start.shownPlayer(), score, duel.result);
            add(byPerson, second, score.opposite(), duel.result == null ? null : duel.result.opposite());
        }
        return of(List.copyOf(byPerson.values()), Rows::byMerit, true);
    }

    private static void add(Map<String, Standing> byPerson, String name, Score score, @Nullable Outcome result) {
        byPerson.compute(Names.key(name), (key, row) -> Rows.plus(row == null ? Rows.empty(name) : row, score, result));
    }

    static Leaderboard ofParty(Competition party) {
        return new Leaderboard(party.table(), true, not(party.present()::contains), party.winners());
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
        if (row.rank().isEmpty() && hasGone.test(row.name())) {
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
