package sps.core.records.facts;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;

/** Everybody whom one program has heard of, by number and by name. Safe to share between threads. */
public final class People {
    private final Map<Long, Person> byNumber = new HashMap<>();
    private final Map<String, Person> byKey = new HashMap<>();

    /** Those who have sat down, and of whom no line has been read. */
    private final Map<String, Person> newcomers = new HashMap<>();

    /** Returns whoever has a name, as far as the ledger has been read, or else somebody new. */
    public synchronized Person named(String name) {
        Person person = byKey.get(Names.key(name));
        if (person == null) {
            person = newcomers.computeIfAbsent(Names.key(name), key -> create(name));
            person.become(name, null);
        }
        return person;
    }

    /** Returns whoever has a name in the ledger, as far as it has been read. */
    public synchronized Optional<Person> find(String name) {
        return Optional.ofNullable(byKey.get(Names.key(name)));
    }

    /** Lists everybody who has a name in the ledger, as far as it has been read. */
    public synchronized List<Person> all() {
        return List.copyOf(byKey.values());
    }

    /** Returns somebody under a new number, which is drawn by lot so that no two programs pick the same. */
    public synchronized Person create(String name) {
        Person person = new Person(ChoiceSource.freshSeed(), name);
        byNumber.put(person.number, person);
        return person;
    }

    /** Returns somebody who may have been read by another object, as this one knows them. */
    public synchronized Person own(Person person) {
        return byNumber.computeIfAbsent(person.number, number -> new Person(number, person.name()));
    }

    /** Somebody whose line has been lost to damage keeps their matches, under a name that can be mended. */
    synchronized Person numbered(String digits) {
        long number = Fact.id(digits);
        Person person = byNumber.get(number);
        if (person == null) {
            person = new Person(number, "Unknown " + digits.substring(0, 4));
            byNumber.put(number, person);
            byKey.putIfAbsent(Names.key(person.name()), person);
        }
        return person;
    }

    /** Takes a line that says who somebody is. */
    public synchronized void take(Naming naming, long offset) {
        Person person = naming.person();
        byKey.remove(Names.key(person.naming().name()), person);
        person.become(naming.name(), naming.mergedInto());
        person.namedAt = offset;
        if (!naming.name().isEmpty()) {
            byKey.put(Names.key(naming.name()), person);
        }
    }

    /** Finds the newcomers who turn out to be in the ledger. Only at its end is a name sure to be current. */
    synchronized void recogniseNewcomers() {
        for (Iterator<Map.Entry<String, Person>> all = newcomers.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<String, Person> newcomer = all.next();
            Person stored = byKey.get(newcomer.getKey());
            if (newcomer.getValue().isNamedSince(0)) {
                all.remove();
            } else if (stored != null) {
                newcomer.getValue().become("", stored);
                all.remove();
            }
        }
    }

    /** Has somebody who is nowhere in the ledger, as when it has been deleted, go on as whoever has their name. */
    public synchronized void findAgain(Person lost) {
        Person namesake = named(lost.name());
        if (!namesake.equals(lost)) {
            lost.become("", namesake);
        }
    }

    /** Forgets where everybody's lines were, as the ledger is to be read afresh. */
    synchronized void startAgain() {
        byKey.values().removeIf(person -> person.isNamedSince(0));
        byNumber.values().forEach(person -> person.namedAt = -1);
    }
}
