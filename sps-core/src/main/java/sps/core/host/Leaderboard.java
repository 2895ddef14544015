package sps.core.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.game.Standing;
import sps.core.host.party.Merit;
import sps.core.host.party.Proceedings;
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
        /** They left a party before its end, and have no place. */
        WENT_HOME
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
    private final boolean marked;
    private final Set<String> gone;
    private final List<String> trophyWinners;

    /** @param crowned who has the trophy; null for those in first place who have won a match */
    private Leaderboard(
            List<Standing> unranked,
            Comparator<Standing> bestFirst,
            boolean ranksPeople,
            Set<String> gone,
            @Nullable List<String> crowned) {
        Predicate<Standing> hasAPlace = row -> row.won() + row.drawn() + row.lost() > 0 && !gone.contains(row.name());
        List<Standing> finished =
                unranked.stream().filter(hasAPlace).sorted(bestFirst).toList();
        List<Standing> table = new ArrayList<>(Ranking.place(
                finished,
                (one, other) -> bestFirst.compare(one, other) == 0,
                (row, place) -> ranked(row, place, bestFirst.compare(row, finished.get(finished.size() - 1)) == 0)));
        this.trophyWinners = crowned != null
                ? crowned
                : Ranking.trophyWinners(table, row -> row.isBest() && row.won() > 0, Standing::name);
        this.marked = !(ranksPeople && trophyWinners.isEmpty())
                && table.stream().anyMatch(row -> !row.isBest())
                && table.stream()
                        .anyMatch(row -> !PlayerNames.areOnePerson(
                                row.name(), finished.get(0).name()));
        unranked.stream()
                .filter(hasAPlace.negate())
                .sorted(Comparator.comparing(row -> gone.contains(row.name())))
                .forEach(table::add);
        this.rows = List.copyOf(table);
        this.ranksPeople = ranksPeople;
        this.gone = gone;
    }

    /** Takes the players' sides in the order of play. */
    static Leaderboard ofMatches(List<Side> matches) {
        return new Leaderboard(
                matches.stream()
                        .map(match -> row(match.name, match.score, List.of(match)))
                        .toList(),
                (one, other) -> Score.bestFirst().compare(one.score(), other.score()),
                false,
                Set.of(),
                null);
    }

    /** Takes both sides of each match. */
    static Leaderboard ofDuels(List<Side> sides) {
        Map<String, List<Side>> byPerson = new LinkedHashMap<>();
        sides.forEach(side -> byPerson.computeIfAbsent(Names.key(side.name), key -> new ArrayList<>())
                .add(side));
        return new Leaderboard(
                byPerson.values().stream()
                        .map(own -> person(own.get(0).name, own))
                        .toList(),
                Comparator.comparing(row -> Merit.of(row.won(), row.drawn(), row.margin())),
                true,
                Set.of(),
                null);
    }

    /** Takes everybody's name, by their number. */
    static Leaderboard ofParty(List<String> names, Proceedings party) {
        List<Standing> people = new ArrayList<>();
        Set<String> gone = new HashSet<>();
        for (int number = 0; number < names.size(); number++) {
            String name = names.get(number);
            people.add(person(
                    name,
                    party.resultsOf(number).stream()
                            .map(own -> new Side(name, own.score(), Optional.of(own.outcome())))
                            .toList()));
            if (party.hasGone(number)) {
                gone.add(name);
            }
        }
        return new Leaderboard(
                people,
                Comparator.comparing(row -> names.indexOf(row.name()), party.bestFirst()),
                true,
                gone,
                party.winners().stream().map(names::get).toList());
    }

    private static Standing person(String name, List<Side> own) {
        return row(
                name,
                own.stream()
                        .filter(side -> side.result.isPresent())
                        .map(Side::score)
                        .reduce(LEVEL, Leaderboard::sum),
                own);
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
