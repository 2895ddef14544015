package sps.core.host;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.host.party.Event;
import sps.core.records.disk.Person;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;

/** Stores one party as it goes. A window does that on another thread than the one that reads the party. */
final class PartyKeeper {
    private final Store store;
    private final PartyTerms terms;
    private final String id;
    private final Set<String> told = new HashSet<>();

    /** The opening counts as an event. */
    private volatile int eventsStored;

    private int namesStored;

    PartyKeeper(Store store, PartyTerms terms, String id, int eventsStored, int namesStored) {
        this.store = store;
        this.terms = terms;
        this.id = id;
        this.eventsStored = eventsStored;
        this.namesStored = namesStored;
    }

    boolean hasStored(List<Event> events) {
        return eventsStored > events.size();
    }

    /** Stores what is new, and returns the sentence of any trouble. */
    synchronized Optional<String> store(List<Event> events, List<Person> people) {
        if (!terms.setup().isSaved() || hasStored(events)) {
            return Optional.empty();
        }
        try {
            if (eventsStored == 0) {
                store.journal().keepTable(terms.setup().game().rules());
            }
            people.forEach(store::catchUp);
            Map<Integer, String> newcomers = new TreeMap<>();
            IntStream.range(namesStored, people.size())
                    .forEach(number -> newcomers.put(number, people.get(number).name()));
            newcomers.values().removeIf(String::isEmpty);
            List<String> texts = Stream.concat(
                            Stream.of(terms.text()), events.stream().map(Event::text))
                    .toList();
            store.parties().add(id, newcomers, texts, eventsStored);
            people.subList(namesStored, people.size()).forEach(store::catchUp);
            eventsStored = texts.size();
            namesStored = people.size();
            return Optional.empty();
        } catch (IOException | InvalidInputException trouble) {
            return Optional.of(String.valueOf(trouble.getMessage()));
        }
    }

    /** Says whether a trouble has not been told before. */
    synchronized boolean isNews(String trouble) {
        return told.add(trouble);
    }
}
