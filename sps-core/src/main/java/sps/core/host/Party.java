package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sps.core.game.PlayerNames;
import sps.core.internal.Names;
import sps.core.records.disk.Person;
import sps.core.rules.InvalidInputException;

/**
 * An evening on which everybody meets everybody once, in ordinary duels. For one thread at a time.
 *
 * <pre>{@code
 * Party party = Party.open(Setup.of("classic"), List.of("Ann", "Bo", "Cy"), records);
 * while (!party.isOver()) {
 *     Sitting duel = party.seatNext();
 *     play(duel);
 *     duel.keep().forEach(System.err::println);
 * }
 * System.out.println(party.leaderboard().trophyWinners());
 * }</pre>
 */
public final class Party {
    /** With more people, an evening would pass 28 matches. */
    private static final int MOST_PEOPLE = 8;

    /**
     * A match that is still to be played.
     *
     * @param number its place in the party, from 1
     * @param first who has the first side
     * @param second who has the other
     */
    public record Fixture(int number, String first, String second) {}

    private final Setup terms;
    private final Records records;
    private final Host host;
    private final List<Person> guests;
    private final List<OrderOfPlay.Pair> order;

    private Party(Setup terms, List<Person> guests, Records records) {
        this.terms = terms;
        this.records = records;
        this.guests = guests;
        this.host = Host.open(terms.with(Setup.Part.NAME, "").with(Setup.Part.VERSUS, ""), records);
        this.order = OrderOfPlay.among(guests.size());
        guests.forEach(host::catchUp);
    }

    /**
     * Gathers a party.
     *
     * @param terms a set-up of classic, for its length, its table and whether matches are kept
     * @param names the people, as {@link #checked} takes them
     * @param records where the matches are kept
     * @return the party, before its first match
     * @throws InvalidInputException if the names or the set-up are unfit
     */
    public static Party open(Setup terms, List<String> names, Records records) {
        requireNonNull(terms, "terms");
        requireNonNull(records, "records");
        List<String> checked = checked(names);
        List<String> taken = new ArrayList<>(checked);
        List<Person> guests = new ArrayList<>();
        for (String name : checked) {
            String standIn = freeName(guests.size(), taken);
            taken.add(standIn);
            guests.add(records.store().person(name, standIn));
        }
        return new Party(terms, guests, records);
    }

    /**
     * Checks the names for a party, without starting anything.
     *
     * @param typed 2 to 8 different names
     * @return them trimmed, with one such as {@code Player 2} for each blank
     * @throws InvalidInputException naming what is wrong
     */
    public static List<String> checked(List<String> typed) {
        if (typed.size() < 2 || typed.size() > MOST_PEOPLE) {
            throw new InvalidInputException("A party takes 2 to " + MOST_PEOPLE + " people, not " + typed.size() + ".");
        }
        List<String> names =
                new ArrayList<>(typed.stream().map(PlayerNames::check).toList());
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

    private static String freeName(int place, List<String> taken) {
        return Names.forABlank(
                place + 1, name -> taken.stream().anyMatch(other -> PlayerNames.areOnePerson(name, other)));
    }

    /** {@return a new party of the same people, on the same terms} */
    public Party again() {
        return new Party(terms, guests, records);
    }

    /** {@return the set-up that the party was opened with} */
    public Setup setup() {
        return terms;
    }

    /** {@return the people in the order that they were given, under today's names} */
    public List<String> names() {
        return guests.stream().map(Person::shown).toList();
    }

    /** {@return how many matches the whole party has} */
    public int matches() {
        return order.size();
    }

    /** {@return the matches that are not finished, in order} One that was left is played again from its start. */
    public List<Fixture> toCome() {
        long finished =
                host.sides().stream().filter(side -> side.result().isPresent()).count() / 2;
        return IntStream.range((int) finished, order.size())
                .mapToObj(match -> new Fixture(
                        match + 1,
                        names().get(order.get(match).first()),
                        names().get(order.get(match).second())))
                .toList();
    }

    /** {@return whether no match is to come} */
    public boolean isOver() {
        return toCome().isEmpty();
    }

    /**
     * Starts the first match {@linkplain #toCome() to come}. It may wait for the disk.
     *
     * @return the duel
     * @throws IllegalStateException if the party is over, or its last match is still running
     */
    public Sitting seatNext() {
        if (isOver()) {
            throw new IllegalStateException("the party is over");
        }
        OrderOfPlay.Pair pair = order.get(toCome().get(0).number() - 1);
        return host.seatPair(guests.get(pair.first()), guests.get(pair.second()));
    }

    /** {@return everybody, ranked} It has no marks and no trophy until the party is over. */
    public Leaderboard leaderboard() {
        return Leaderboard.ofPeople(names(), host.sides(), isOver());
    }
}
