package sps.core.records.facts;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An event, in its place in a party.
 *
 * @param number how many steps it follows
 * @param time when it was written, in milliseconds since 1970
 * @param isOver whether the party is over after it, so that finding one to resume replays no other
 */
public record Step(long party, int number, long time, Event event, boolean isOver) implements Fact {
    static final String KIND = "party";

    @Override
    public List<Person> people() {
        return event.people();
    }

    @Override
    public List<String> fields() {
        return List.of(
                KIND,
                Fact.digits(party),
                Integer.toString(number),
                Long.toString(time),
                event.kind().name().toLowerCase(Locale.ROOT),
                event.people().stream().map(Person::digits).collect(joining(" ")),
                event.match() == 0 ? "" : Fact.digits(event.match()),
                event.detail(),
                isOver ? "over" : "open");
    }

    static Step parse(List<String> field, People people) {
        List<Person> concerned = new ArrayList<>();
        for (String digits :
                field.get(5).isEmpty() ? new String[0] : field.get(5).split(" ", -1)) {
            concerned.add(people.numbered(digits));
        }
        Event.Kind kind = Event.Kind.valueOf(field.get(4).toUpperCase(Locale.ROOT));
        Event event = new Event(kind, concerned, Fact.id(field.get(6)), field.get(7));
        int number = Integer.parseInt(field.get(2));
        if (number == 0) {
            // An opening without terms makes no sense.
            event.terms();
        }
        boolean isOver = field.get(8).equals("over");
        return new Step(Fact.id(field.get(1)), number, Long.parseLong(field.get(3)), event, isOver);
    }
}
