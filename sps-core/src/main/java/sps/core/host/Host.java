package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.game.Contest;
import sps.core.game.Standing;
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
    private final Setup setup;
    private final Records records;
    private final @Nullable String seed;
    private final RecordedContest matches;
    private final Computer computer;
    private @Nullable Sitting current;

    private Host(Setup setup, Records records) {
        this.setup = setup.checked();
        this.records = requireNonNull(records, "records");
        this.seed = setup.asksForSeed()
                ? Long.toString(setup.game().freshSeed())
                : setup.typed(Setup.Part.SEED).map(Typed::trim).orElse(null);
        this.matches = new RecordedContest(setup.game());
        this.computer = new Computer(setup, seed);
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
        host.computer.catchUp(match.earlier());
        host.seat(match.name(), true, match);
        return host;
    }

    /**
     * Returns what everybody plays.
     *
     * @return the set-up, which has no problems
     */
    public Setup setup() {
        return setup;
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
     * @return the name, trimmed; for a blank one, {@code Player 1}, {@code Player 2} and so on
     * @throws InvalidInputException if the name is unfit, or is the second person's
     */
    public String nameFor(String typed) {
        String name = Contest.checkName(typed);
        if (!name.isEmpty()) {
            setup.requireAnotherPerson(name);
            return name;
        }
        // A second person has a number of their own.
        boolean afterTheSecond = setup.isDuel() && (current != null || setup.isSecondPerson("Player 1"));
        return "Player " + (seated() + (afterTheSecond ? 2 : 1));
    }

    private long seated() {
        return current == null ? 0 : current.number();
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
        String typed = setup.typed(Setup.Part.NAME).orElse("");
        return seat(nameFor(typed), !Contest.checkName(typed).isEmpty(), null);
    }

    private Sitting seat(String name, boolean storable, @Nullable Unfinished resumed) {
        RecordedContest.Recording recording = matches.start(name);
        if (current != null) {
            computer.note(current.transcript());
        }
        Setup terms =
                (seed == null ? setup : setup.with(Setup.Part.SEED, seed)).withSaving(storable && setup.isSaved());
        Keeper keeper = new Keeper(terms, records, computer.earlier(), resumed == null ? null : resumed.row());
        if (!setup.isDuel()) {
            matches.seatComputer(computer.sourceFor(name, records, keeper));
        }
        if (resumed != null) {
            resumed.played().rounds().forEach(round -> recording.play(round.player(), round.opponent()));
        }
        current = new Sitting(setup, name, seated() + 1, recording, keeper);
        return current;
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
        return matches.contest().standings();
    }

    /**
     * Says whether the best and the worst should be marked, which is for comparing people.
     *
     * @return false where all finished matches are level, as with a lone player
     */
    public boolean marksBestAndWorst() {
        return standings().stream().anyMatch(row -> row.isBest() && !row.isWorst());
    }

    /**
     * Says who gets the trophy.
     *
     * @return an unmodifiable list of the best players' names, each once; where all are level, only if they won. A
     *     second person who beat every challenger gets it instead.
     */
    public List<String> trophyWinners() {
        List<Standing> best = standings().stream().filter(Standing::isBest).toList();
        Optional<Outcome> result = best.stream().findFirst().flatMap(Standing::result);
        if (setup.isDuel() && result.equals(Optional.of(Outcome.LOSS))) {
            return List.of(setup.opponentName().label());
        }
        boolean earned = marksBestAndWorst() || result.equals(Optional.of(Outcome.WIN));
        return earned ? best.stream().map(Standing::name).distinct().toList() : List.of();
    }
}
