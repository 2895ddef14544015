package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import sps.core.internal.Names;
import sps.core.records.Board;
import sps.core.records.Entry;
import sps.core.records.HallOfFame;
import sps.core.records.Listing;
import sps.core.records.disk.Appearance;
import sps.core.records.disk.Journal;
import sps.core.records.disk.KeptMatch;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/**
 * Everybody who has played, as the records stood when they were read. A name is the same person in any letter case
 * and Unicode normal form. Immutable.
 */
public final class Roster {
    private final List<KeptMatch> matches;
    private final List<String> warnings;
    private final Map<String, Rules> tables = new HashMap<>();
    private final Map<String, PlayerRecord> byKey = new TreeMap<>();

    Roster(Journal journal, HallOfFame hall) throws IOException {
        Journal.Contents contents = journal.readAsOf(Long.MAX_VALUE);
        this.matches = contents.matches();
        this.warnings = new ArrayList<>(contents.warnings());
        readTables(journal);
        Map<String, List<Appearance>> byPerson = new HashMap<>();
        for (Appearance match : Appearance.in(matches)) {
            byPerson.computeIfAbsent(Names.key(match.name()), first -> new ArrayList<>())
                    .add(match);
        }
        byPerson.forEach((key, own) ->
                byKey.put(key, new PlayerRecord(own.get(own.size() - 1).name(), own, tables)));
        addThoseOnlyIn(hall);
    }

    private void readTables(Journal journal) {
        Set<String> tried = new HashSet<>();
        for (KeptMatch match : matches) {
            String digest = match.terms().digest();
            try {
                if (tried.add(digest)) {
                    tables.put(digest, journal.table(digest));
                }
            } catch (IOException unreadable) {
                warnings.add(String.valueOf(unreadable.getMessage()));
            }
        }
    }

    private void addThoseOnlyIn(HallOfFame hall) {
        try {
            Listing listing = hall.read();
            for (Board board : listing.boards()) {
                for (Entry entry : board.entries()) {
                    byKey.computeIfAbsent(
                            Names.key(entry.name()), key -> new PlayerRecord(entry.name(), List.of(), tables));
                }
            }
            // An embedder may have stored games without a name.
            byKey.remove("");
        } catch (IOException unreadable) {
            warnings.add(String.valueOf(unreadable.getMessage()));
        }
    }

    /**
     * Lists everybody. Somebody who is only in the hall of fame has no matches here.
     *
     * @return an unmodifiable list, in the order of their names
     */
    public List<PlayerRecord> players() {
        return List.copyOf(byKey.values());
    }

    /**
     * Lists the names that a form can offer.
     *
     * @return an unmodifiable list, whoever played last first, without those given for a blank, such as {@code Player 2}
     */
    public List<String> knownNames() {
        return byKey.values().stream()
                .sorted(Comparator.comparingLong(PlayerRecord::lastPlayed).reversed())
                .map(PlayerRecord::name)
                .filter(name -> !name.matches("Player [0-9]+"))
                .toList();
    }

    /**
     * Looks up one person.
     *
     * @param name their name, as it was typed
     * @return their record
     * @throws InvalidInputException if nobody has that name, suggesting the nearest
     */
    public PlayerRecord player(String name) {
        PlayerRecord player = byKey.get(Names.key(name));
        if (player != null) {
            return player;
        }
        throw byKey.isEmpty()
                ? new InvalidInputException("There is no player '" + name + "': no match has been kept yet.")
                : InvalidInputException.unknown(
                        "player",
                        name,
                        players().stream().map(PlayerRecord::name).toList());
    }

    /**
     * Finds the match to go on with.
     *
     * @return the one that was left last, of those that can be resumed
     */
    public Optional<Unfinished> unfinished() {
        return latestUnfinished(matches);
    }

    /**
     * Finds one person's match to go on with.
     *
     * @param name their name, as it was typed; in a duel either person's
     * @return the one that they left last, of those that can be resumed; empty also if nobody has that name
     */
    public Optional<Unfinished> unfinished(String name) {
        PlayerRecord player = byKey.get(Names.key(name));
        return player == null
                ? Optional.empty()
                : latestUnfinished(
                        player.appearances().stream().map(Appearance::match).toList());
    }

    private Optional<Unfinished> latestUnfinished(List<KeptMatch> oldestFirst) {
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            KeptMatch match = oldestFirst.get(i);
            Rules rules = tables.get(match.terms().digest());
            boolean everybodyKnown = !match.player().isEmpty()
                    && !(match.isDuel() && match.versus().isEmpty());
            try {
                if (match.result().isEmpty() && rules != null && everybodyKnown) {
                    return Optional.of(new Unfinished(match, rules));
                }
            } catch (InvalidInputException unplayable) {
                // A later release's opponent, or a duel whose two names have been merged.
            }
        }
        return Optional.empty();
    }

    /**
     * Reports what could not be read.
     *
     * @return an unmodifiable list of sentences fit to show a player, such as one for each damaged line
     */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns the players, for messages. */
    @Override
    public String toString() {
        return "Roster" + players();
    }
}
