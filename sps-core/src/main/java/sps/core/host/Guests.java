package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sps.core.competition.Competition;
import sps.core.game.PlayerNames;
import sps.core.internal.Names;
import sps.core.records.facts.Event;
import sps.core.records.facts.Person;
import sps.core.rules.InvalidInputException;

/** Who may be at a party, and what each is called. */
final class Guests {
    /** With more, an evening on which everybody meets everybody would pass 28 matches. */
    private static final int MOST_IN_A_LEAGUE = 8;

    private static final int MOST_IN_A_KNOCKOUT = 64;

    private Guests() {}

    static void requireFit(Setup terms, int people, boolean isKnockout) {
        requireRoomFor(people, isKnockout);
        terms.with(Setup.Part.NAME, "").with(Setup.Part.VERSUS, "").checked();
        if (isKnockout && terms.game().scoring().endsByQuitting()) {
            throw new InvalidInputException(
                    "A knockout needs matches that end by themselves, and not only on quitting.");
        }
    }

    private static void requireRoomFor(int people, boolean isKnockout) {
        int most = isKnockout ? MOST_IN_A_KNOCKOUT : MOST_IN_A_LEAGUE;
        if (people < 2 || people > most) {
            throw new InvalidInputException("A " + (isKnockout ? "knockout" : "party") + " takes 2 to " + most
                    + " people, not " + people + "."
                    + (!isKnockout && people > most ? " A knockout takes up to " + MOST_IN_A_KNOCKOUT + "." : ""));
        }
    }

    /** Trims names, fills in the blank ones, and refuses one that is unfit or is anybody else's. */
    static List<String> checked(List<String> there, List<String> typed) {
        List<String> names = new ArrayList<>(there);
        typed.forEach(name -> names.add(PlayerNames.check(name)));
        Set<String> seen = new HashSet<>();
        for (int place = 0; place < names.size(); place++) {
            if (names.get(place).isEmpty()) {
                names.set(place, freeName(place, names));
            }
            if (!seen.add(Names.key(names.get(place)))) {
                throw new InvalidInputException(
                        "Everybody needs a name of their own, and two are called " + names.get(place) + ".");
            }
        }
        return List.copyOf(names.subList(there.size(), names.size()));
    }

    /** Returns the one of some names that was typed, in any letter case. */
    static String among(List<String> names, String typed) {
        return find(names, requireNonNull(typed, "name"))
                .orElseThrow(() -> InvalidInputException.unknown("guest", typed, names));
    }

    static Optional<String> find(List<String> names, String typed) {
        return names.stream()
                .filter(name -> PlayerNames.areOnePerson(typed, name))
                .findFirst();
    }

    /** Checks that some may go and others come, and lists them all in that order, as the party calls them. */
    static List<String> moving(
            Competition party, List<String> everybody, List<String> leavers, List<String> newcomers) {
        Competition after = party;
        List<String> moving = new ArrayList<>();
        for (String typed : leavers) {
            String leaver = among(after.present(), typed);
            moving.add(leaver);
            after = after.without(leaver);
        }
        for (String typed : checked(after.present(), newcomers)) {
            String newcomer = find(everybody, typed).orElse(typed);
            moving.add(newcomer);
            after = after.with(newcomer);
        }
        boolean isKnockout = after.bracket().isPresent();
        requireRoomFor(Math.max(2, after.present().size()), isKnockout);
        if (after.present().isEmpty()
                || (isKnockout && after.isOver() && after.winners().isEmpty())) {
            throw new InvalidInputException("Somebody who can still win has to stay. To stop here, end the party.");
        }
        return moving;
    }

    /** Says whether two of a party's people have become one, as they can once it is over. */
    static boolean areMerged(List<Event> events) {
        Set<Person> guests = named(events).keySet();
        return guests.stream().map(Person::now).distinct().count() < guests.size();
    }

    static String freeName(int place, Collection<String> taken) {
        return Names.forABlank(place + 1, name -> find(List.copyOf(taken), name).isPresent());
    }

    /** Names everybody, in the order of their coming. Whoever is forgotten gets a stand-in, and whoever is merged into another guest a number. */
    static Map<Person, String> named(List<Event> events) {
        Map<Person, String> names = new LinkedHashMap<>();
        events.forEach(event -> event.people().forEach(person -> names.computeIfAbsent(person, Person::name)));
        Set<Person> seen = new HashSet<>(names.keySet());
        int place = 0;
        for (Map.Entry<Person, String> guest : names.entrySet()) {
            Person now = guest.getKey().now();
            if (guest.getValue().isEmpty()) {
                guest.setValue(freeName(place, names.values()));
            } else if (!now.equals(guest.getKey()) && !seen.add(now)) {
                for (int copy = 2; Collections.frequency(names.values(), guest.getValue()) > 1; copy++) {
                    guest.setValue(now.name() + " (" + copy + ")");
                }
            }
            place++;
        }
        return names;
    }
}
