package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;
import sps.core.play.Transcript;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.MatchSummary;
import sps.core.records.facts.Matches;
import sps.core.records.facts.Person;
import sps.core.records.ledger.Ledger;
import sps.core.review.BothSides;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** One person's kept matches, duels included. Results count only finished matches. Immutable. */
public final class PlayerRecord {
    record Meetings(String opponent, boolean isPerson, long won, long drawn, long lost) implements HeadToHead {
        /** Returns the opponent and the counts, for messages. */
        @Override
        public String toString() {
            return opponent + " " + won + "-" + drawn + "-" + lost;
        }
    }

    private final String name;
    private final Ledger ledger;
    final List<MatchSummary> matches = new ArrayList<>(1);

    /** Everybody's name at the time of reading. */
    private final Map<Person, String> names;

    PlayerRecord(String name, Ledger ledger, Map<Person, String> names) {
        this.name = name;
        this.ledger = ledger;
        this.names = names;
    }

    /** Reads one person's matches, if it can, and no table until a review needs it. */
    static Optional<PlayerRecord> read(Ledger ledger, Person person) {
        return ledger.tryToRead(open -> {
            Matches all = open.whole().matches;
            PlayerRecord record = new PlayerRecord(person.name(), ledger, new HashMap<>());
            Predicate<Person> isThem = side -> side.now().equals(person.now());
            all.asOf(Long.MAX_VALUE, match -> match.sides().stream().anyMatch(isThem))
                    .forEach(record::add);
            return record;
        });
    }

    /** Takes their matches oldest first, while the ledger is being read. */
    void add(MatchSummary match) {
        matches.add(match);
        names.computeIfAbsent(match.first(), Person::name);
        if (match.second() != null) {
            names.computeIfAbsent(match.second(), Person::name);
        }
    }

    private boolean isSecondIn(MatchSummary match) {
        return match.second() != null && name.equals(names.get(match.second()));
    }

    private @Nullable Outcome resultOf(MatchSummary match) {
        Outcome first = match.result();
        return first != null && isSecondIn(match) ? first.opposite() : first;
    }

    private String opponentIn(MatchSummary match) {
        return match.second() == null
                ? match.terms().opponent()
                : requireNonNull(names.get(isSecondIn(match) ? match.first() : match.second()));
    }

    private long count(List<MatchSummary> among, Outcome result) {
        return among.stream().filter(match -> resultOf(match) == result).count();
    }

    /** {@return the person's name, as they last wrote it} */
    public String name() {
        return name;
    }

    /** {@return how many matches they have finished: those won, drawn and lost together} */
    public long matches() {
        return won() + drawn() + lost();
    }

    /** {@return how many matches they won} */
    public long won() {
        return count(matches, Outcome.WIN);
    }

    /** {@return how many of their matches ended level} */
    public long drawn() {
        return count(matches, Outcome.DRAW);
    }

    /** {@return how many matches they lost} */
    public long lost() {
        return count(matches, Outcome.LOSS);
    }

    /** {@return how many kept matches were left, and have not been finished since} */
    public long unfinished() {
        return matches.size() - matches();
    }

    /** {@return the rounds of all their kept matches, finished or not} */
    public long rounds() {
        return matches.stream().mapToLong(MatchSummary::rounds).sum();
    }

    /** {@return the most finished matches that they won in a row} */
    public long longestWinningRun() {
        long longest = 0;
        long run = 0;
        for (MatchSummary match : matches) {
            run = match.result() == null ? run : resultOf(match) == Outcome.WIN ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /** {@return their results against each opponent, in the order in which those were first met} */
    public List<HeadToHead> opponents() {
        Map<String, List<MatchSummary>> byOpponent = new LinkedHashMap<>();
        for (MatchSummary match : matches) {
            if (match.result() != null) {
                String key = (match.second() != null) + Names.key(opponentIn(match));
                byOpponent.computeIfAbsent(key, first -> new ArrayList<>()).add(match);
            }
        }
        return byOpponent.values().stream().map(this::headToHead).toList();
    }

    private HeadToHead headToHead(List<MatchSummary> meetings) {
        MatchSummary last = meetings.get(meetings.size() - 1);
        return new Meetings(
                opponentIn(last).isEmpty() ? "(forgotten)" : opponentIn(last),
                last.second() != null,
                count(meetings, Outcome.WIN),
                count(meetings, Outcome.DRAW),
                count(meetings, Outcome.LOSS));
    }

    void forEachTranscript(Consumer<Transcript> reader) {
        StoredTables tables = ledger.tables();
        ledger.readOrRefuse(open -> {
            for (MatchSummary match : matches) {
                Optional<Rules> rules = tables.find(match.terms().digest());
                Optional<KeptMatch> line = rules.isEmpty() ? Optional.empty() : open.lineOf(match);
                if (line.isPresent()) {
                    reader.accept(line.get().opening(rules.orElseThrow(), KeptMatch.MOST_ROUNDS, isSecondIn(match)));
                }
            }
            return this;
        });
    }

    /**
     * {@return the review of how this person plays, in all their kept matches} It works on each round, so keep it off
     * an event thread.
     *
     * @throws InvalidInputException if a line of the ledger was made up, and does not fit its table
     */
    public Review review() {
        Review.Builder review = Review.builder();
        forEachTranscript(review::add);
        return review.build();
    }

    /** {@return that review, with one of whoever they met, and the verdict} It takes twice the work of {@link #review()}. */
    public BothSides bothSides() {
        BothSides.Builder sides = BothSides.builder();
        forEachTranscript(sides::add);
        return sides.build();
    }

    /**
     * {@return whether a match is too short to tell, and this record has more rounds, so that its review is the one to show}
     *
     * @param match the review of one of this person's matches
     */
    public boolean tellsMoreThan(Review match) {
        return match.hasTooFewRounds() && rounds() > match.rounds();
    }

    /** Of a duel's two people, the first counts as the later. */
    long lastPlayed() {
        return matches.stream()
                .mapToLong(match -> 2 * match.kept() - (isSecondIn(match) ? 1 : 0))
                .max()
                .orElse(0);
    }

    /** Returns the name and the counts, for messages. */
    @Override
    public String toString() {
        return name + " (won " + won() + ", drew " + drawn() + ", lost " + lost() + ")";
    }
}
