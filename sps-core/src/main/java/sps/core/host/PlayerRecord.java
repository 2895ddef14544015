package sps.core.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sps.core.review.BothSides;
import sps.core.internal.Names;
import sps.core.play.Transcript;
import sps.core.records.disk.Journal;
import sps.core.records.disk.PlayersMatch;
import sps.core.records.disk.Store;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** One person's kept matches, duels included. Results count only finished matches. Immutable. */
public final class PlayerRecord {
    private final Journal journal;
    private final Map<String, Rules> tables;
    private final List<PlayersMatch> matches = new ArrayList<>(1);
    private String name;

    /** Takes by digest the tables that could be read. */
    PlayerRecord(String name, Journal journal, Map<String, Rules> tables) {
        this.name = name;
        this.journal = journal;
        this.tables = tables;
    }

    /** Takes their matches oldest first, while the roster is being read. */
    void add(PlayersMatch match) {
        matches.add(match);
        name = match.name();
    }

    long unfinished() {
        return matches.size() - matches();
    }

    private static long count(List<PlayersMatch> matches, Outcome result) {
        return matches.stream().filter(match -> match.result() == result).count();
    }

    /**
     * Names the person.
     *
     * @return their name, as they last wrote it
     */
    public String name() {
        return name;
    }

    /**
     * Counts the matches finished.
     *
     * @return those won, drawn and lost together
     */
    public long matches() {
        return won() + drawn() + lost();
    }

    /**
     * Counts the matches won.
     *
     * @return zero or more
     */
    public long won() {
        return count(matches, Outcome.WIN);
    }

    /**
     * Counts the matches drawn.
     *
     * @return zero or more
     */
    public long drawn() {
        return count(matches, Outcome.DRAW);
    }

    /**
     * Counts the matches lost.
     *
     * @return zero or more
     */
    public long lost() {
        return count(matches, Outcome.LOSS);
    }

    /**
     * Counts the rounds played.
     *
     * @return those of all kept matches, finished or not
     */
    public long rounds() {
        return matches.stream().mapToLong(PlayersMatch::rounds).sum();
    }

    /**
     * Finds the longest winning run.
     *
     * @return the most finished matches won in a row
     */
    public long longestWinningRun() {
        long longest = 0;
        long run = 0;
        for (PlayersMatch match : matches) {
            run = match.result() == null ? run : match.result() == Outcome.WIN ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /**
     * Splits the results by opponent.
     *
     * @return an unmodifiable list, in the order in which they were first met
     */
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

    /**
     * Returns the rounds themselves, as a review takes them. It works on each round, so keep it off an event thread.
     *
     * @return an unmodifiable list, oldest first, with this person as the player
     * @throws InvalidInputException if a row of the journal was made up, and does not fit its table
     */
    public List<Transcript> transcripts() {
        List<Transcript> transcripts = new ArrayList<>();
        forEachTranscript(transcripts::add);
        return List.copyOf(transcripts);
    }

    private void forEachTranscript(Consumer<Transcript> reader) {
        journal.forEachRow(matches, (match, row) -> {
            Rules rules = tables.get(match.digest());
            if (rules != null) {
                reader.accept(match.opening(row, rules, Store.MOST_ROUNDS));
            }
        });
    }

    /**
     * Reviews how this person plays. It works on each round, so keep it off an event thread.
     *
     * @return the review of all their {@link #transcripts()}
     */
    public Review review() {
        Review.Builder review = Review.builder();
        forEachTranscript(played -> {
            review.startMatch(played.rules());
            played.rounds().forEach(round -> review.add(round.player(), round.opponent()));
        });
        return review.build();
    }

    BothSides bothSides() {
        BothSides.Builder sides = new BothSides.Builder();
        forEachTranscript(sides::add);
        return sides.build();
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
