package sps.core.host;

import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.internal.Names;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch.Terms;
import sps.core.records.facts.MatchSummary;
import sps.core.records.facts.PartySummary;
import sps.core.records.facts.Person;
import sps.core.records.ledger.Ledger;
import sps.core.records.ledger.OpenLedger;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/**
 * Everybody who has played, as the records stood when they were read. A name is the same person in any letter case
 * and Unicode normal form. Immutable, though rounds and parties stay on the disk until they are asked for. That throws
 * {@link InvalidInputException} if they can no longer be read, and leaves out what has been forgotten by then.
 */
public final class Roster {
    private final Records records;
    private final Ledger ledger;
    private final List<String> warnings;
    private final StoredTables tables;
    private final Map<Terms, Setup> setups = new HashMap<>();
    private final Map<String, PlayerRecord> byKey = new TreeMap<>();
    private final Map<Person, String> names = new HashMap<>();

    /** The matches that can be resumed, oldest first. */
    private final List<MatchSummary> resumable = new ArrayList<>();

    /** The parties that can be opened, newest first, and those of them that have not been dismissed. */
    private final List<PartySummary> parties = new ArrayList<>();

    private final List<PartySummary> offered;

    Roster(Records records, OpenLedger open) throws IOException {
        Index index = open.whole();
        this.records = records;
        this.ledger = records.ledger;
        this.tables = ledger.tables();
        this.warnings = new ArrayList<>(open.warningsOf(index.damaged));
        Map<Person, PlayerRecord> byPerson = new HashMap<>();
        for (MatchSummary match : index.matches.asOf(Long.MAX_VALUE, any -> true)) {
            List<Person> sides = match.sides();
            sides.forEach(side -> byPerson.computeIfAbsent(side, this::recordOf).add(match));
            // A duel needs both its people. Nothing that is stored can make somebody's own source.
            if (table(match.terms()).isPresent()
                    && match.result() == null
                    && index.isOffered(match.id())
                    && sides.size() == (match.second() == null ? 1 : 2)
                    && !Opponent.isOwn(match.terms().opponent())) {
                noteUnfinished(match, open);
            }
        }
        ledger.people.all().forEach(this::recordOf);
        index.parties.values().forEach(this::note);
        parties.sort(Comparator.comparingLong(PartySummary::opened).reversed());
        offered = parties.stream().filter(party -> index.isOffered(party.id())).toList();
    }

    private PlayerRecord recordOf(Person person) {
        return byKey.computeIfAbsent(Names.key(person.name()), key -> new PlayerRecord(person.name(), ledger, names));
    }

    private Optional<Rules> table(Terms terms) {
        return tables.find(terms.digest(), warnings::add);
    }

    private Setup setupOf(Terms terms) {
        return setups.computeIfAbsent(
                terms, first -> Unfinished.commonSetup(terms, table(terms).orElseThrow()));
    }

    private Optional<Unfinished> read(MatchSummary match, OpenLedger open) throws IOException {
        return open.lineOf(match).map(line -> new Unfinished(line, setupOf(match.terms())));
    }

    private void noteUnfinished(MatchSummary match, OpenLedger open) throws IOException {
        try {
            read(match, open).ifPresent(sound -> resumable.add(match));
        } catch (InvalidInputException unplayable) {
            warnings.add(match.first().name() + "'s unfinished match in " + ledger.file() + " cannot be resumed: "
                    + unplayable.getMessage());
        }
    }

    private void note(PartySummary party) {
        try {
            if (!party.isWhole()) {
                throw new InvalidInputException("One of its lines is damaged.");
            }
            if (table(party.terms()).isPresent()) {
                setupOf(party.terms());
                parties.add(party);
            }
        } catch (InvalidInputException unplayable) {
            warnings.add("A party in " + ledger.file() + " cannot be opened: " + unplayable.getMessage());
        }
    }

    /**
     * {@return everybody, in the order of their names} Somebody who is only in the hall of fame, a party or a damaged line has no matches here.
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
        List<String> known = players().stream().map(PlayerRecord::name).toList();
        return known.isEmpty()
                ? new InvalidInputException("There is no player '" + name + "': no match has been kept yet.")
                : InvalidInputException.unknown("player", name, known);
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
        return latestUnfinished(match -> isAmong(name, match.sides()));
    }

    private static boolean isAmong(String name, List<Person> people) {
        return people.stream().anyMatch(person -> PlayerNames.areOnePerson(person.name(), name));
    }

    private Optional<Unfinished> latestUnfinished(Predicate<MatchSummary> wanted) {
        return resumable.stream()
                .filter(wanted)
                .reduce((earlier, later) -> later)
                .flatMap(match -> ledger.readOrRefuse(open -> read(match, open)));
    }

    /**
     * {@return the party that was put aside last}
     *
     * @param name somebody who is still at it, as it was typed; blank for anybody
     */
    public Optional<UnfinishedParty> unfinishedParty(String name) {
        return latestFirst(name)
                .filter(party -> !party.isOver())
                .map(party -> new UnfinishedParty(party, open(party)))
                .filter(party -> Typed.trim(name).isEmpty()
                        || Guests.find(party.names(), name).isPresent())
                .findFirst();
    }

    /**
     * {@return the party in which something happened last, even if it is over, but for any that has been dismissed}
     *
     * @param name somebody who was at it, as it was typed; blank for anybody
     */
    public Optional<Party> lastParty(String name) {
        return latestFirst(name).findFirst().map(this::open);
    }

    /** {@return every party, newest first} Each is read when it is asked for, and can be gone on with. */
    public List<Party> parties() {
        return new AbstractList<>() {
            @Override
            public Party get(int index) {
                return open(parties.get(index));
            }

            @Override
            public int size() {
                return parties.size();
            }
        };
    }

    private Stream<PartySummary> latestFirst(String name) {
        return offered.stream()
                .filter(party -> Typed.trim(name).isEmpty() || isAmong(name, party.people()))
                .sorted(Comparator.comparingLong(PartySummary::lastPlayed).reversed());
    }

    private Party open(PartySummary party) {
        return Party.read(party, setupOf(party.terms()), records);
    }

    /**
     * {@return the match or the party that was put aside last}
     *
     * @param name somebody who is in it, as it was typed; blank for anybody
     */
    public Optional<Resumable> latest(String name) {
        Optional<Unfinished> match = Typed.trim(name).isEmpty() ? unfinished() : unfinished(name);
        long left = match.map(found -> found.line.kept()).orElse(Long.MIN_VALUE);
        Optional<UnfinishedParty> party = unfinishedParty(name).filter(found -> found.summary.lastPlayed() >= left);
        return party.map(Resumable.class::cast).or(() -> match);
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
