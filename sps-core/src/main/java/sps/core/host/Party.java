package sps.core.host;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.game.Contest;
import sps.core.internal.Names;
import sps.core.records.disk.Person;
import sps.core.rules.InvalidInputException;

/** An evening on which everybody meets everybody once, in ordinary duels. For one thread at a time. */
public final class Party {
    /** With more people, an evening would pass 28 matches. */
    public static final int MOST_PEOPLE = 8;

    /** A match that is still to be played, with its number from 1. */
    public record Fixture(int number, String first, String second) {}

    private final Host host;
    private final List<Person> guests = new ArrayList<>();
    private final List<OrderOfPlay.Pair> order;

    private Party(Setup terms, List<String> names, Records records) {
        this.host = Host.open(terms.with(Setup.Part.NAME, names.get(0)).with(Setup.Part.VERSUS, names.get(1)), records);
        this.order = OrderOfPlay.among(names.size());
        for (String name : names) {
            List<String> taken = Stream.concat(names.stream(), guests.stream().map(Person::standIn))
                    .toList();
            guests.add(HostAccess.get().guest(host, name, freeName(guests.size(), taken)));
        }
    }

    /** Takes the length, the table and the keeping from a set-up, and throws {@link InvalidInputException} at a fault. */
    public static Party open(Setup terms, List<String> typedNames, Records records) {
        return new Party(terms, checked(typedNames), records);
    }

    /** Returns the names, trimmed and with the blank ones filled in, or throws {@link InvalidInputException}. */
    public static List<String> checked(List<String> typed) {
        if (typed.size() < 2 || typed.size() > MOST_PEOPLE) {
            throw new InvalidInputException("A party takes 2 to " + MOST_PEOPLE + " people, not " + typed.size() + ".");
        }
        List<String> names =
                new ArrayList<>(typed.stream().map(Contest::checkName).toList());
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
        return List.copyOf(names);
    }

    /** Says whether two names are the same person's. */
    public static boolean isOnePerson(String name, String other) {
        return Names.key(name).equals(Names.key(other));
    }

    private static String freeName(int place, List<String> taken) {
        return Names.forABlank(place + 1, name -> taken.stream().anyMatch(other -> isOnePerson(name, other)));
    }

    /** Returns the host, to be read. Matches are seated through this class. */
    public Host host() {
        return host;
    }

    /** Lists the people as they were given, under today's names. */
    public List<String> names() {
        return guests.stream().map(Person::shown).toList();
    }

    /** Counts the matches of the whole party. */
    public int matches() {
        return order.size();
    }

    /** Lists the matches that are not finished, in order. One that was left is played again from its start. */
    public List<Fixture> toCome() {
        long finished = HostAccess.get().duels(host).stream()
                .filter(duel -> duel.result().isPresent())
                .count();
        return IntStream.range((int) finished, order.size())
                .mapToObj(match -> new Fixture(
                        match + 1,
                        names().get(order.get(match).first()),
                        names().get(order.get(match).second())))
                .toList();
    }

    /** Starts the first match {@linkplain #toCome() to come}, which there must be. It may wait for the disk. */
    public Sitting seatNext() {
        OrderOfPlay.Pair pair = order.get(toCome().get(0).number() - 1);
        return HostAccess.get().seat(host, guests.get(pair.first()), guests.get(pair.second()));
    }

    /** Ranks everybody so far. */
    public Leaderboard table() {
        return new Leaderboard(names(), HostAccess.get().duels(host));
    }
}
