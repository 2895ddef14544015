package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.game.Contest;
import sps.core.game.Standing;
import sps.core.game.ranking.Standings;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.records.disk.MatchStart;
import sps.core.records.disk.Person;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;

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
    /** All that the final table needs of a match that is over. */
    private record Earlier(MatchStart seating, Score score, Optional<Outcome> result) {
        Earlier(Sitting match) {
            this(match.seating(), match.score(), match.result());
        }
    }

    private final Setup setup;
    private final Store store;
    private final @Nullable String seed;
    private final Computer computer;
    private final List<Earlier> earlier = new ArrayList<>();

    /** The keys of the names under which people have sat down. */
    private final Set<String> players = new HashSet<>();

    /** The people whom the set-up names. */
    private Person first;

    private @Nullable Person second;
    private @Nullable Sitting current;

    private Host(Setup setup, Records records) {
        this.setup = setup.checked();
        this.store = requireNonNull(records, "records").store();
        this.seed = setup.asksForSeed()
                ? Long.toString(setup.game().freshSeed())
                : setup.typed(Setup.Part.SEED).map(Typed::trim).orElse(null);
        this.computer = new Computer(setup, seed);
        this.first = store.person(setup.firstPerson(), "");
        this.second = setup.secondPerson()
                .map(name -> store.person(name, Setup.UNNAMED_SECOND))
                .orElse(null);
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
        host.computer.catchUp(match);
        host.seat(match.name(), true, match);
        return host;
    }

    /**
     * Returns what everybody plays.
     *
     * @return the set-up, which has no problems; its names follow a renaming
     */
    public Setup setup() {
        Setup now = first.name().equals(setup.firstPerson()) ? setup : setup.with(Setup.Part.NAME, first.name());
        if (second != null && !setup.secondPerson().equals(Optional.of(second.shown()))) {
            now = now.with(Setup.Part.VERSUS, second.shown());
        }
        // A renaming can make one person of the two.
        return now.isSecondPerson(first.name()) ? now.with(Setup.Part.NAME, "") : now;
    }

    /**
     * Returns the seed that would play this evening again.
     *
     * @return the one typed, or the one picked because the set-up {@linkplain Setup#asksForSeed() asks for one}
     */
    public Optional<String> seed() {
        return Optional.ofNullable(seed);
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
        String name = Contest.checkName(typed);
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
        return seat(nameFor(typed), true, null);
    }

    /**
     * Starts a match in a game that asks for no name.
     *
     * @return a match under the set-up's name; without one, nothing of it is stored
     * @throws IllegalStateException if the last player's match is still running
     */
    public Sitting seat() {
        store.catchUp(first);
        String name = setup().firstPerson();
        return seat(nameFor(name), !name.isEmpty(), null);
    }

    private Sitting seat(String name, boolean storable, @Nullable Unfinished resumed) {
        Sitting last = lastMatch();
        store.catchUp(second);
        Person player = last != null && name.equals(last.name()) ? again(last) : store.person(name, nameForABlank());
        if (last == null && name.equals(first.name())) {
            first = player;
        }
        if (second != null && second.name().isEmpty()) {
            second = store.person(second.shown(), second.shown());
        }
        return seat(player, storable, resumed);
    }

    /** Starts a party's next duel, whose two people become those whom the set-up names. */
    Sitting seatPair(Person one, Person other) {
        lastMatch();
        store.catchUp(one);
        store.catchUp(other);
        first = one;
        second = other;
        return seat(one, true, null);
    }

    private @Nullable Sitting lastMatch() {
        if (current != null && !current.isOver()) {
            throw new IllegalStateException(current.name() + "'s match is still running; finish or quit it first");
        }
        return current;
    }

    private Sitting seat(Person player, boolean storable, @Nullable Unfinished resumed) {
        boolean playedTonight =
                (current != null && current.player().equals(player)) || !players.add(Names.key(player.shown()));
        if (current != null) {
            earlier.add(new Earlier(current));
        }
        MatchStart seating = resumed == null
                ? new MatchStart(player, second, store.now(), computer.position(), null)
                : new MatchStart(player, second, resumed.row().begun(), computer.position(), resumed.row());
        if (resumed != null) {
            seating.wasKeptAs(resumed.place());
        }
        Setup terms =
                (seed == null ? setup : setup.with(Setup.Part.SEED, seed)).withSaving(storable && setup.isSaved());
        Transcript played =
                resumed == null ? Transcript.of(setup.game().rules(), List.of(), List.of()) : resumed.played();
        ChoiceSource source = second == null ? computer.against(seating, store, playedTonight) : null;
        current = new Sitting(terms, earlier.size() + 1L, seating, store, played, source);
        return current;
    }

    /** Returns who plays a rematch. Somebody who has been forgotten starts afresh, under the name that they are shown. */
    private Person again(Sitting last) {
        store.catchUp(last.player());
        return last.player().name().equals(last.name()) ? last.player() : store.person(last.name(), nameForABlank());
    }

    /**
     * Returns the match in hand.
     *
     * @return the one that was seated or resumed last
     * @throws IllegalStateException if nobody has been seated
     */
    public Sitting current() {
        if (current == null) {
            throw new IllegalStateException("nobody has been seated yet");
        }
        return current;
    }

    /**
     * Ranks everybody so far.
     *
     * @return the list of {@link Contest#standings()}
     */
    public List<Standing> standings() {
        return Standings.of(matches()
                .map(match -> new Standings.Played(match.seating().shownPlayer(), match.score(), match.result()))
                .toList());
    }

    private Stream<Earlier> matches() {
        return Stream.concat(earlier.stream(), Stream.ofNullable(current).map(Earlier::new));
    }

    List<Leaderboard.Meeting> meetings() {
        return matches()
                .map(match -> new Leaderboard.Meeting(
                        match.seating().shownPlayer(),
                        requireNonNull(match.seating().second()).shown(),
                        match.score(),
                        match.result()))
                .toList();
    }

    Store store() {
        return store;
    }

    /**
     * Says whether the best and the worst should be marked, which is for comparing people.
     *
     * @return false where all finished matches are level, or are one person's
     */
    public boolean marksBestAndWorst() {
        List<Standing> finished =
                standings().stream().filter(row -> row.result().isPresent()).toList();
        return finished.stream().anyMatch(row -> !row.isWorst())
                && finished.stream()
                                .map(row -> Names.key(row.name()))
                                .distinct()
                                .count()
                        > 1;
    }

    /**
     * Says who gets the trophy.
     *
     * @return an unmodifiable list of the best players' names, each once, if they won a match. After duels
     *     people are ranked, the second person too: by matches won, a draw counting half, and then by margin.
     */
    public List<String> trophyWinners() {
        if (setup.isDuel()) {
            return Leaderboard.of(this).trophyWinners();
        }
        return standings().stream()
                .filter(row -> row.isBest() && row.result().equals(Optional.of(Outcome.WIN)))
                .map(Standing::name)
                .distinct()
                .toList();
    }
}
