package sps.core.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.internal.Names;
import sps.core.play.Transcript;
import sps.core.records.disk.Appearance;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** One person's kept matches, duels included. Results count only finished matches. Immutable. */
public final class PlayerRecord {
    private final String name;
    private final List<Appearance> matches;
    private final Map<String, Rules> tables;
    private final List<Outcome> results = new ArrayList<>();
    private final HeadToHead total;

    /** Takes the matches oldest first, and by digest the tables that could be read. */
    PlayerRecord(String name, List<Appearance> matches, Map<String, Rules> tables) {
        this.name = name;
        this.matches = matches;
        this.tables = tables;
        matches.forEach(match -> match.result().ifPresent(results::add));
        this.total = new HeadToHead("all", false, results);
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
        return results.size();
    }

    /**
     * Counts the matches won.
     *
     * @return zero or more
     */
    public long won() {
        return total.won();
    }

    /**
     * Counts the matches drawn.
     *
     * @return zero or more
     */
    public long drawn() {
        return total.drawn();
    }

    /**
     * Counts the matches lost.
     *
     * @return zero or more
     */
    public long lost() {
        return total.lost();
    }

    /**
     * Counts the rounds played.
     *
     * @return those of all kept matches, finished or not
     */
    public long rounds() {
        return matches.stream().mapToLong(match -> match.match().rounds()).sum();
    }

    /**
     * Finds the longest winning run.
     *
     * @return the most finished matches won in a row
     */
    public long longestWinningRun() {
        long longest = 0;
        long run = 0;
        for (Outcome result : results) {
            run = result == Outcome.WIN ? run + 1 : 0;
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
        Map<String, List<Appearance>> byOpponent = new LinkedHashMap<>();
        for (Appearance match : matches) {
            if (match.result().isPresent()) {
                String key = match.match().isDuel() + Names.key(match.opponent());
                byOpponent.computeIfAbsent(key, first -> new ArrayList<>()).add(match);
            }
        }
        return byOpponent.values().stream().map(PlayerRecord::headToHead).toList();
    }

    private static HeadToHead headToHead(List<Appearance> meetings) {
        Appearance last = meetings.get(meetings.size() - 1);
        return new HeadToHead(
                last.opponent(),
                last.match().isDuel(),
                meetings.stream()
                        .map(Appearance::result)
                        .flatMap(Optional::stream)
                        .toList());
    }

    /**
     * Returns the rounds themselves, as a review takes them. It works on each round, so keep it off an event thread.
     *
     * @return an unmodifiable list, oldest first, with this person as the player
     * @throws InvalidInputException if a row of the journal was made up, and does not fit its table
     */
    public List<Transcript> transcripts() {
        List<Transcript> transcripts = new ArrayList<>();
        for (Appearance match : matches) {
            Rules rules = tables.get(match.match().terms().digest());
            if (rules != null) {
                transcripts.add(match.transcript(rules));
            }
        }
        return List.copyOf(transcripts);
    }

    /**
     * Reviews how this person plays. It works on each round, so keep it off an event thread.
     *
     * @return the review of all their {@link #transcripts()}
     */
    public Review review() {
        return Review.of(transcripts());
    }

    /** Of a duel's two people, the first counts as the later. */
    long lastPlayed() {
        return matches.stream()
                .mapToLong(match -> 2 * match.match().kept() - (match.second() ? 1 : 0))
                .max()
                .orElse(0);
    }

    List<Appearance> appearances() {
        return matches;
    }

    /** Returns the name and the counts, for messages. */
    @Override
    public String toString() {
        return name + " (won " + won() + ", drew " + drawn() + ", lost " + lost() + ")";
    }
}
