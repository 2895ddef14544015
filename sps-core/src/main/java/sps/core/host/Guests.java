package sps.core.host;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sps.core.game.PlayerNames;
import sps.core.internal.Names;
import sps.core.records.disk.Person;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;

/** The people of a party, numbered in the order of their coming, under names that follow a renaming. */
final class Guests {
    /** With more, an evening on which everybody meets everybody would pass 28 matches. */
    private static final int MOST_IN_A_LEAGUE = 8;

    private static final int MOST_IN_A_KNOCKOUT = 32;

    private final Store store;
    private final List<Person> people = new ArrayList<>();

    /** Takes names that have been checked, of which an empty one is somebody forgotten. */
    Guests(Store store, List<String> names) {
        this.store = store;
        names.forEach(name -> add(name, names));
    }

    static void requireRoomFor(int people, boolean isKnockout) {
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

    private static String freeName(int place, List<String> taken) {
        return Names.forABlank(
                place + 1, name -> taken.stream().anyMatch(other -> PlayerNames.areOnePerson(name, other)));
    }

    /** Takes the next person, whose stand-in is none of some other names. */
    void add(String name, List<String> others) {
        List<String> taken = new ArrayList<>(others);
        people.forEach(person -> taken.addAll(List.of(person.shown(), person.standIn())));
        people.add(store.person(name, freeName(people.size(), taken)));
    }

    Person get(int number) {
        return people.get(number);
    }

    List<Person> all() {
        return List.copyOf(people);
    }

    /** Lists what to call each. A renaming can make one person of two, who then need two names. */
    List<String> names() {
        Set<String> seen = new HashSet<>();
        return people.stream()
                .map(person -> seen.add(Names.key(person.shown())) ? person.shown() : person.standIn())
                .toList();
    }

    /** Returns a person's number, or -1. */
    int numberOf(String name) {
        return names().stream().map(Names::key).toList().indexOf(Names.key(name));
    }
}
