package sps.core.host;

import java.util.List;
import sps.core.competition.Competition;
import sps.core.records.facts.Event;
import sps.core.records.facts.PartySummary;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;

/** A party that was put aside, and that {@link Party#resume} can go on with. Immutable. */
public final class UnfinishedParty implements Resumable {
    final PartySummary summary;

    private final List<Event> events;
    private final Setup setup;
    private final Competition competition;
    private final List<String> names;

    UnfinishedParty(PartySummary summary, Party party) {
        this.summary = summary;
        this.events = party.events();
        this.setup = party.setup();
        this.competition = party.competition();
        this.names = summary.present().stream()
                .map(Person::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Takes records that may be another object than those which found it. */
    Party in(Records records) {
        People people = records.ledger().people();
        List<Event> own = events.stream()
                .map(event -> new Event(
                        event.kind(), event.people().stream().map(people::own).toList(), event.match(), event.detail()))
                .toList();
        return new Party(setup, records, summary.id(), summary.opened(), own);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    /** {@return how it stands} */
    public Competition competition() {
        return competition;
    }

    /** {@return the people who are still there, but for any who have been forgotten} */
    public List<String> names() {
        return names;
    }

    /** Returns the people, for messages. */
    @Override
    public String toString() {
        return "A party of " + names;
    }
}
