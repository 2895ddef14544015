package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sps.core.internal.Names;
import sps.core.play.Transcript;
import sps.core.records.disk.Journal;
import sps.core.records.disk.Keeping;
import sps.core.records.disk.PlayersMatch;
import sps.core.review.BothSides;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** One person's kept matches, duels included. Results count only finished matches. Immutable. */
public final class PlayerRecord {
    private final Journal journal;
    private final Function<String, Optional<Rules>> tables;
    private final List<PlayersMatch> matches = new ArrayList<>(1);
    private String name;

    /** Takes what gives the table of a digest, if it can be read. */
    PlayerRecord(String name, Journal journal, Function<String, Optional<Rules>> tables) {
        this.name = name;
        this.journal = journal;
        this.tables = tables;
    }

    /** Reads one person's matches, and no table until a review needs it. */
    static PlayerRecord read(Journal journal, String name) throws IOException {
        PlayerRecord record = new PlayerRecord(name, journal, journal::findTable);
        String key = Names.key(name);
        journal.readAsOf(Long.MAX_VALUE).matches().stream()
                .filter(match -> Names.key(match.name()).equals(key))
                .forEach(record::add);
        return record;
    }

    /** Takes their matches oldest first, while the journal is being read. */
    void add(PlayersMatch match) {
        if (!match.isAgainstThemselves()) {
            matches.add(match);
        }
        name = match.name();
    }

    List<PlayersMatch> sides() {
        return matches;
    }

    private static long count(List<PlayersMatch> matches, Outcome result) {
        return matches.stream().filter(match -> match.result() == result).count();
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
        return matches.stream().mapToLong(PlayersMatch::rounds).sum();
    }

    /** {@return the most finished matches that they won in a row} */
    public long longestWinningRun() {
        long longest = 0;
        long run = 0;
        for (PlayersMatch match : matches) {
            run = match.result() == null ? run : match.result() == Outcome.WIN ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /** {@return their results against each opponent, in the order in which those were first met} */
    public List<HeadToHead> opponents() {
        Map<String, List<PlayersMatch>> byOpponent = new LinkedHashMap<>();
        for (PlayersMatch match : matches) {
            if (match.result() != null) {
                String key = match.isDuel() + Names.key(match.opponent());
                byOpponent.computeIfAbsent(key, first -> new ArrayList<>()).add(match);
            }
        }
        return byOpponent.values().stream().map(PlayerRecord::headToHead).toList();
    }

    private static HeadToHead headToHead(List<PlayersMatch> meetings) {
        PlayersMatch last = meetings.get(meetings.size() - 1);
        return new HeadToHead(
                last.opponent().isEmpty() ? "(forgotten)" : last.opponent(),
                last.isDuel(),
                count(meetings, Outcome.WIN),
                count(meetings, Outcome.DRAW),
                count(meetings, Outcome.LOSS));
    }

    void forEachTranscript(Consumer<Transcript> reader) {
        Map<String, Optional<Rules>> read = new HashMap<>();
        journal.forEachRow(matches, (match, row) -> read.computeIfAbsent(match.digest(), tables)
                .ifPresent(rules -> reader.accept(match.opening(row, rules, Keeping.MOST_ROUNDS))));
    }

    /**
     * {@return the review of how this person plays, in all their kept matches} It works on each round, so keep it off
     * an event thread.
     *
     * @throws InvalidInputException if a row of the journal was made up, and does not fit its table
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
                .mapToLong(match -> 2 * match.kept() - (match.second() ? 1 : 0))
                .max()
                .orElse(0);
    }

    /** Returns the name and the counts, for messages. */
    @Override
    public String toString() {
        return name + " (won " + won() + ", drew " + drawn() + ", lost " + lost() + ")";
    }
}
