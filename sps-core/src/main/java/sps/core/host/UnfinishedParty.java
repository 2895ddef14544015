package sps.core.host;

import java.util.List;
import sps.core.competition.Competition;
import sps.core.records.facts.PartySummary;
import sps.core.records.facts.Person;

/** A party that was put aside, and that {@link Party#resume} can go on with. Immutable. */
public final class UnfinishedParty implements Resumable {
    final PartySummary summary;

    final Setup setup;

    private final Competition competition;
    private final List<String> names;

    UnfinishedParty(PartySummary summary, Party party) {
        this.summary = summary;
        this.setup = party.setup();
        this.competition = party.competition();
        this.names = summary.people().stream()
                .map(Person::name)
                .filter(competition.present()::contains)
                .toList();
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
