package sps.core.bots;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import sps.core.bots.champion.Champion;
import sps.core.bots.champion.LossLimit;
import sps.core.bots.rival.Memory;
import sps.core.bots.rival.Past;
import sps.core.bots.rival.Rival;
import sps.core.bots.simple.Frequency;
import sps.core.bots.simple.Markov;
import sps.core.bots.simple.Mix;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.play.Transcript;

/**
 * The learning opponents.
 *
 * <pre>{@code
 * Match match = Match.start(game.rules(), game.scoring(), Bots.champion(ChoiceSource.freshSeed()));
 * }</pre>
 *
 * <p>A learner plays on any table and knows only what {@link History} shows, so a recorded game can be replayed
 * through it. All but the rival forget everything when a match starts, while their random choices carry on. Time per
 * move and memory stay bounded however long the match.
 *
 * <p>A learner serves one seat of one live match, on one thread at a time, and must be asked exactly once in every
 * round; otherwise it throws {@link IllegalStateException}. A seed repeats its play only within one release.
 */
public final class Bots {
    /** A known opening may win three rounds before it is recognised, which must not make the rival give up. */
    private static final int RIVALS_HEAD_START = 8;

    private Bots() {}

    /**
     * Returns a learner that plays against the other side's commonest shape so far.
     *
     * @param seed decides between equally good shapes
     * @return a new source
     */
    public static ChoiceSource frequency(long seed) {
        return new Learner("frequency", seed, Frequency::new);
    }

    /**
     * Returns a learner that plays against whatever most often followed the last two rounds before. Where those are
     * new, it goes by the last round, and then by the other side's last shape alone.
     *
     * @param seed decides between equally good shapes
     * @return a new source
     */
    public static ChoiceSource markov(long seed) {
        return new Learner("markov", seed, Markov::new);
    }

    /**
     * Returns the strongest learner within one match. It weighs many predictions of both sides' play, and stops
     * trusting them if it falls further behind than luck explains.
     *
     * @param seed varies its play; whoever knows the seed can foresee every move
     * @return a new source
     */
    public static ChoiceSource champion(long seed) {
        return new Learner("champion", seed, Bots::newChampion);
    }

    /**
     * Returns the champion with a memory. It learns one person's habits from their earlier matches, and notices when
     * they play again an opening of their own or of anybody else's. It adds the matches that it plays to that person's,
     * and then plays as a new rival would that had the same seed and was given those matches. With no past, it is as
     * strong as the champion.
     *
     * <p>Its cost is bounded however long the lists. Among the last 10,000 matches of each, it reads the latest 200 on
     * a table with the same shape ids and outcomes as the one being played, and of those the first 256 rounds.
     *
     * @param seed varies its play; whoever knows the seed and the past can foresee every move
     * @param theirs this person's matches against anyone, oldest first, with the person as the player
     * @param others other people's matches, oldest first, with those people as the players
     * @return a new source, which later changes to the lists do not affect
     */
    public static ChoiceSource rival(long seed, List<Transcript> theirs, List<Transcript> others) {
        Memory memory = new Memory(theirs, others);
        return new Learner(
                "rival", seed, (table, unused) -> newRival(table, memory.recall(table.rules()), seed), memory);
    }

    /**
     * Asks the rival or the champion what its latest choice was aimed at. Asking changes no move. <b>The answer gives that
     * choice away</b>, so ask after {@code Match.nextTurn()}, and tell the player only once the turn has been played.
     *
     * @param source the opponent of a match
     * @return empty if it only guessed, has not chosen yet, or is any other source; also if the turn was resumed
     *     with a choice that another seed had made, and that does not beat what it now expects
     */
    public static Optional<Expectation> expectation(ChoiceSource source) {
        return requireNonNull(source, "source") instanceof Learner learner ? learner.expectation() : Optional.empty();
    }

    private static Strategy newRival(Payoffs table, Past past, long seed) {
        RandomGenerator random = past.random(seed);
        if (past.isEmpty()) {
            return newChampion(table, random);
        }
        return limited(table, new Rival(table, past, new Champion(table, random), random), random, RIVALS_HEAD_START);
    }

    static Strategy newChampion(Payoffs table, RandomGenerator random) {
        return limited(table, new Champion(table, random), random, 0);
    }

    private static Strategy limited(Payoffs table, Strategy bold, RandomGenerator random, int headStart) {
        // On a balanced table nobody can beat random play.
        IntSupplier safe = table.rules().isBalanced()
                ? () -> random.nextInt(table.size())
                : new Mix(table.rules(), table.rules().bestMix(), random);
        return new LossLimit(table, bold, safe, headStart);
    }
}
