package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.play.ChoiceSource;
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
    private final @Nullable String seed;
    private final Contest contest;
    private long seated;

    private Host(Setup setup, Records records) {
        this.setup = setup.checked();
        this.records = requireNonNull(records, "records");
        Game game = setup.game();
        this.seed = setup.asksForSeed()
                ? Long.toString(game.freshSeed())
                : setup.typed(Setup.Part.SEED).map(Typed::trim).orElse(null);
        ChoiceSource source =
                seed == null ? setup.opponent().source(game) : setup.opponent().source(game, game.parseSeed(seed));
        this.contest = Contest.of(game, source);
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
     * @return the name, as from {@link Contest#nameFor}
     * @throws InvalidInputException if the name is unfit
     */
    public String nameFor(String typed) {
        return contest.nameFor(typed);
    }

    /**
     * Starts the next player's match.
     *
     * @param typed what they typed as their name
     * @return their match
     * @throws InvalidInputException if the name is unfit
     * @throws IllegalStateException if the last player's match is still running
     */
    public Sitting seat(String typed) {
        return new Sitting(setup, records, nameFor(typed), contest.start(typed), ++seated);
    }

    /**
     * Ranks everybody so far.
     *
     * @return the list of {@link Contest#standings()}
     */
    public List<Standing> standings() {
        return contest.standings();
    }
}
