package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.internal.Names;
import sps.core.records.disk.Journal;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.KeptMatch.Terms;
import sps.core.records.disk.PlayersMatch;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/**
 * Everybody who has played, as the records stood when they were read. A name is the same person in any letter case
 * and Unicode normal form. Immutable, though the rounds of a journal of over 2 MiB stay on the disk until they are asked
 * for, and are left out if they have been forgotten by then.
 */
public final class Roster {
    private final Journal journal;
    private final List<String> warnings;
    private final Map<String, Rules> tables = new HashMap<>();
    private final Map<String, PlayerRecord> byKey = new TreeMap<>();

    /** The matches that can be resumed, oldest first, and what their set-ups have in common. */
    private final List<PlayersMatch> resumable = new ArrayList<>();

    private final Map<Terms, Setup> setups = new HashMap<>();
    private final PartiesPutAside parties;

    Roster(Store store) throws IOException {
        this.journal = store.journal();
        Journal.Contents contents = journal.readAsOf(Long.MAX_VALUE);
        this.warnings = new ArrayList<>(contents.warnings());
        List<PlayersMatch> matches = contents.matches();
        matches.stream().map(PlayersMatch::digest).distinct().forEach(this::readTable);
        for (PlayersMatch match : matches) {
            recordOf(match.name()).add(match);
        }
        this.parties = new PartiesPutAside(store, matches, warnings::add);
        parties.names.forEach(this::recordOf);
        journal.forEachRow(matches.stream().filter(this::awaitsItsPeople).toList(), this::noteUnfinished);
        try {
            store.hall().forEach(game -> recordOf(game.name()));
            // An embedder may have stored games without a name.
            byKey.remove("");
        } catch (IOException unreadable) {
            warnings.add(String.valueOf(unreadable.getMessage()));
        }
    }

    private PlayerRecord recordOf(String name) {
        return byKey.computeIfAbsent(
                Names.key(name),
                key -> new PlayerRecord(name, journal, digest -> Optional.ofNullable(tables.get(digest))));
    }

    private void readTable(String digest) {
        try {
            tables.put(digest, journal.table(digest));
        } catch (IOException unreadable) {
            warnings.add(String.valueOf(unreadable.getMessage()));
        }
    }

    /** A duel needs both its people, who may have been forgotten or merged into one. Nothing that is stored can make somebody's own source. */
    private boolean awaitsItsPeople(PlayersMatch match) {
        return match.result() == null
                && !match.second()
                && !parties.spokenFor.contains(match.id())
                && tables.containsKey(match.digest())
                && !(match.isDuel()
                        ? match.opponent().isEmpty() || match.isAgainstThemselves()
                        : Opponent.isOwn(match.opponent()));
    }

    private void noteUnfinished(PlayersMatch match, KeptMatch row) {
        try {
            resumable.add(open(match, row).place());
        } catch (InvalidInputException unplayable) {
            warnings.add(match.name() + "'s unfinished match in "
                    + journal.file().path() + " cannot be resumed: " + unplayable.getMessage());
        }
    }

    private Unfinished open(PlayersMatch match, KeptMatch row) {
        Rules rules = requireNonNull(tables.get(match.digest()));
        return new Unfinished(
                match,
                row,
                setups.computeIfAbsent(row.terms().unseeded(), terms -> Unfinished.commonSetup(terms, rules)));
    }

    /**
     * {@return everybody, in the order of their names} Somebody who is only in the hall of fame or a party has no matches here.
     */
    public List<PlayerRecord> players() {
        return List.copyOf(byKey.values());
    }

    /**
     * {@return the names that a form can offer, whoever played last first} Those that were given for a blank, such as
     * {@code Player 2}, are left out.
     */
    public List<String> knownNames() {
        return byKey.values().stream()
                .sorted(Comparator.comparingLong(PlayerRecord::lastPlayed).reversed())
                .map(PlayerRecord::name)
                .filter(name -> !Names.isForABlank(name))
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
        return find(name).orElseThrow(() -> noSuchPlayer(name));
    }

    /**
     * {@return the record of somebody who may never have played}
     *
     * @param name their name, as it was typed
     */
    public Optional<PlayerRecord> find(String name) {
        return Optional.ofNullable(byKey.get(Names.key(name)));
    }

    /**
     * {@return whom a renaming would merge a person with; empty if the new name is free, or is their own}
     *
     * @param name whom to rename
     * @param newName what to call them
     */
    public Optional<PlayerRecord> mergedBy(String name, String newName) {
        return PlayerNames.areOnePerson(name, newName) ? Optional.empty() : find(newName);
    }

    InvalidInputException noSuchPlayer(String name) {
        return byKey.isEmpty()
                ? new InvalidInputException("There is no player '" + name + "': no match has been kept yet.")
                : InvalidInputException.unknown(
                        "player",
                        name,
                        players().stream().map(PlayerRecord::name).toList());
    }

    /** {@return the match to go on with: the one that was left last, of those that can be resumed} */
    public Optional<Unfinished> unfinished() {
        return latestUnfinished(match -> true);
    }

    /**
     * Finds one person's match to go on with.
     *
     * @param name their name, as it was typed; in a duel either person's
     * @return the one that they left last, of those that can be resumed; empty also if nobody has that name
     */
    public Optional<Unfinished> unfinished(String name) {
        String key = Names.key(name);
        return latestUnfinished(match ->
                key.equals(Names.key(match.name())) || (match.isDuel() && key.equals(Names.key(match.opponent()))));
    }

    private Optional<Unfinished> latestUnfinished(Predicate<PlayersMatch> wanted) {
        return resumable.stream()
                .filter(wanted)
                .reduce((earlier, later) -> later)
                .flatMap(match -> journal.rowOf(match).map(row -> open(match, row)));
    }

    /**
     * {@return the party that was put aside last}
     *
     * @param name somebody who is still at it, as it was typed; blank for anybody
     */
    public Optional<UnfinishedParty> unfinishedParty(String name) {
        boolean anybody = Typed.trim(name).isEmpty();
        return parties.unfinished.stream()
                .filter(party ->
                        anybody || party.names().stream().anyMatch(guest -> PlayerNames.areOnePerson(guest, name)))
                .reduce((earlier, later) -> later);
    }

    /**
     * {@return the match or the party that was put aside last}
     *
     * @param name somebody who is in it, as it was typed; blank for anybody
     */
    public Optional<Resumable> latest(String name) {
        Optional<Unfinished> match = Typed.trim(name).isEmpty() ? unfinished() : unfinished(name);
        return unfinishedParty(name)
                .<Resumable>map(
                        party -> match.isPresent() && match.get().row().kept() > party.lastPlayed ? match.get() : party)
                .or(() -> match);
    }

    /** {@return a sentence fit to show a player for each thing that could not be read, such as a damaged line} */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns the players, for messages. */
    @Override
    public String toString() {
        return "Roster" + players();
    }
}
