package sps.core.records.facts;

import java.util.List;

/** The match or the party of an id is no longer to be offered. */
public record Dismissal(long id) implements Fact {
    static final String KIND = "dismissed";

    @Override
    public List<String> fields() {
        return List.of(KIND, Fact.digits(id));
    }
}
