package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.game.Standing;
import sps.core.internal.Names;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;
import sps.core.rules.InvalidInputException;

/**
 * Runs an evening: seats one player after another under one set-up, and ranks them.
 *
 * <pre>{@code
 * Host host = Host.open(Setup.of("classic"), Records.inDataFolder());
 * Sitting sitting = host.seat("Ann");
 * while (!sitting.isOver()) {
 *     sitting.play(askThePlayer());
 * }
 * sitting.keep().forEach(System.err::println);
 * }</pre>
 *
 * <p>A host and its sittings belong to one thread at a time.
 */
public final class Host {
    private final Setup setup;
    private final Records records;
    private final Computer computer;
    private final List<Leaderboard.Played> earlier = new ArrayList<>();

    /** The keys of the names under which people have sat down. */
    private final Set<String> players = new HashSet<>();

    /** The people whom the set-up names. */
    private Player first;

    private @Nullable Player second;
    private @Nullable Sitting current;

    private Host(Setup setup, Records records) {
        this.setup = setup.checked();
        this.records = requireNonNull(records, "records");
        this.computer = new Computer(setup);
        this.first = player(setup.firstPerson(), "");
        this.second = setup.secondPerson()
                .map(name -> player(name, Setup.UNNAMED_SECOND))
                .orElse(null);
    }

    /**
     * Begins an evening that touches no file. The rival learns from its matches alone.
     *
     * @param setup what everybody plays
     * @return the host, with nobody seated yet
     * @throws InvalidInputException if the set-up has {@linkplain Setup#problems() problems}
     */
    public static Host open(Setup setup) {
        return new Host(setup.withSaving(false), Records.nowhere());
    }

    /**
     * Begins an evening, with nobody seated yet.
     *
     * @param setup what everybody plays
     * @param records where matches are stored, if the set-up saves them
     * @return the host
     * @throws InvalidInputException if the set-up has {@linkplain Setup#problems() problems}
     */
    public static Host open(Setup setup, Records records) {
        return new Host(setup, records);
    }

    /**
     * Goes on with a match that was left. With a seed, it gives the rounds of a match played straight through.
     *
     * @param match from a {@link Roster} of these records
     * @param records where the match is kept
     * @return a host whose {@link #current()} match it is; further players may follow
     */
    public static Host resume(Unfinished match, Records records) {
        Host host = new Host(match.setup(), records);
        Unfinished now = match.asItStandsIn(records.ledger);
        People people = records.ledger.people;
        host.computer.catchUp(now);
        host.first = new Player(people.own(now.line.first()), now.name(), host.nameForABlank());
        Person other = now.line.second();
        host.second = other == null ? null : new Player(people.own(other), other.name(), Setup.UNNAMED_SECOND);
        host.seat(host.first, true, now.line);
        return host;
    }

    /** {@return what everybody plays} It has no problems, and its names follow a renaming. */
    public Setup setup() {
        Setup now = first.name().equals(setup.firstPerson()) ? setup : setup.with(Setup.Part.NAME, first.name());
        if (second != null && !setup.secondPerson().equals(Optional.of(second.shown()))) {
            now = now.with(Setup.Part.VERSUS, second.shown());
        }
        // A renaming can make one person of the two.
        return now.isSecondPerson(first.name()) ? now.with(Setup.Part.NAME, "") : now;
    }

    /**
     * {@return the seed that would play this evening again: the one typed, or the one picked because the set-up
     * {@linkplain Setup#asksForSeed() asks for one}}
     */
    public Optional<String> seed() {
        return computer.shownSeed;
    }

    /**
     * Says what the next player would be called.
     *
     * @param typed what they typed
     * @return the name, trimmed; for a blank one, {@code Player 1}, {@code Player 2} and so on, counting people and
     *     passing over names that are taken
     * @throws InvalidInputException if the name is unfit, or is the second person's
     */
    public String nameFor(String typed) {
        String name = PlayerNames.check(typed);
        setup().requireAnotherPerson(name);
        return name.isEmpty() ? nameForABlank() : name;
    }

    private String nameForABlank() {
        // A second person has a number of their own.
        return Names.forABlank(
                players.size() + (setup.isDuel() && current != null ? 2 : 1),
                name -> players.contains(Names.key(name)) || setup().isSecondPerson(name));
    }

    /**
     * Starts the next player's match; with the last player's name, a rematch. It may wait for the disk.
     *
     * @param typed what they typed as their name
     * @return their match
     * @throws InvalidInputException if the name is unfit
     * @throws IllegalStateException if the last player's match is still running
     */
    public Sitting seat(String typed) {
        return seat(nameFor(typed), true);
    }

    /**
     * Starts a match in a game that asks for no name.
     *
     * @return a match under the set-up's name; without one, nothing of it is stored
     * @throws IllegalStateException if the last player's match is still running
     */
    public Sitting seat() {
        catchUp(first);
        String name = setup().firstPerson();
        return seat(nameFor(name), !name.isEmpty());
    }

    /**
     * Begins a new evening for the last player, against another opponent. It may wait for the disk.
     *
     * @param next a built-in opponent, such as the {@link Ladder}'s next
     * @return a host whose {@link #current()} match is theirs
     * @throws IllegalStateException if nobody has been seated
     */
    public Host takeOn(Opponent next) {
        Host host = new Host(setup.with(Setup.Part.OPPONENT, next.spec()), records);
        host.first = current().start.player();
        host.seat(host.first, true, null);
        return host;
    }

    private Sitting seat(String name, boolean storable) {
        Sitting last = current;
        if (last != null) {
            last.requireOver();
        }
        // In a rematch it is the same person, who stays forgotten if they have been.
        Player player = last != null && name.equals(last.name()) ? last.start.player() : player(name, nameForABlank());
        if (last == null && name.equals(first.name())) {
            first = player;
        }
        return seat(player, storable, null);
    }

    /** Only where matches are stored does it matter what other programs have done to a name. */
    private void catchUp(Player player) {
        if (setup.isSaved() && !player.name().isEmpty()) {
            records.ledger.tryToRead(open -> open.follow(player.person));
        }
    }

    private Player player(String name, String standIn) {
        return new Player(name.isEmpty() ? Person.NOBODY : records.ledger.named(name, setup.isSaved()), name, standIn);
    }

    private Sitting seat(Player player, boolean storable, @Nullable KeptMatch resumed) {
        Seating start = Seating.of(current == null ? 1 : current.number() + 1, player, second, resumed);
        if (storable) {
            start.players().forEach(this::catchUp);
        }
        boolean playedTonight =
                (current != null && current.start.player().equals(player)) || !players.add(Names.key(player.shown()));
        // An own source may throw when it is first asked, and must then leave the evening as it was.
        Sitting last = current;
        Setup terms = setup().withSaving(storable && setup.isSaved());
        Computer.Seated against = second == null ? computer.against(start, records, playedTonight) : null;
        current = new Sitting(terms, start, records, against, null);
        if (last != null) {
            earlier.add(new Leaderboard.Played(last));
        }
        return current;
    }

    /**
     * {@return the match that was seated or resumed last}
     *
     * @throws IllegalStateException if nobody has been seated
     */
    public Sitting current() {
        if (current == null) {
            throw new IllegalStateException("nobody has been seated yet");
        }
        return current;
    }

    /** {@return the evening's table so far} After duels it ranks the people, and otherwise the matches. */
    public Leaderboard leaderboard() {
        return setup.isDuel() ? Leaderboard.ofDuels(matches()) : Leaderboard.ofMatches(matches());
    }

    /** {@return a row for each match so far, from its player's side, ranked as in a {@link Leaderboard}} */
    public List<Standing> standings() {
        return Leaderboard.ofMatches(matches()).rows();
    }

    private List<Leaderboard.Played> matches() {
        return Stream.concat(earlier.stream(), Stream.ofNullable(current).map(Leaderboard.Played::new))
                .toList();
    }
}
