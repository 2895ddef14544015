package sps.core.records.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.internal.ControlCharacters;

/**
 * Who somebody is from here on. No other line holds a name.
 *
 * @param name empty if they have been forgotten or merged
 * @param mergedInto whom they have become, if anybody
 */
public record Naming(Person person, String name, @Nullable Person mergedInto) implements Fact {
    static final String KIND = "person";

    @Override
    public List<String> fields() {
        return List.of(KIND, person.digits(), name, mergedInto == null ? "-" : mergedInto.digits());
    }

    static Naming parse(List<String> field, People people) {
        Person mergedInto = field.get(3).equals("-") ? null : people.numbered(field.get(3));
        return new Naming(people.numbered(field.get(1)), ControlCharacters.mask(field.get(2)), mergedInto);
    }
}
