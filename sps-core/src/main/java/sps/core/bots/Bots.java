package sps.core.bots;

import java.util.random.RandomGenerator;
import sps.core.bots.champion.Cycle;
import sps.core.bots.champion.CycleChampion;
import sps.core.bots.champion.LossLimit;
import sps.core.bots.champion.WideChampion;
import sps.core.bots.simple.Frequency;
import sps.core.bots.simple.Markov;
import sps.core.bots.simple.Mix;
import sps.core.bots.simple.Strategy;
import sps.core.bots.simple.Table;
import sps.core.bots.simple.Uniform;
import sps.core.play.ChoiceSource;
import sps.core.play.History;

/**
 * The learning opponents.
 *
 * <pre>{@code
 * Match match = Match.start(game.rules(), game.scoring(), Bots.champion(ChoiceSource.freshSeed()));
 * }</pre>
 *
 * <p>A learner plays on any table and knows only what {@link History} shows, so a recorded game can be replayed
 * through it. It forgets everything when a match starts, while its random choices carry on. Time per move and memory
 * stay bounded however long the match.
 *
 * <p>A learner serves one seat of one live match, on one thread at a time, and must be asked exactly once in every
 * round; otherwise it throws {@link IllegalStateException}. A seed repeats its play only within one release.
 */
public final class Bots {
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
     * Returns the strongest learner. It weighs many predictions of both sides' play, and stops trusting them if it
     * falls further behind than luck explains.
     *
     * @param seed varies its play; whoever knows the seed can foresee every move
     * @return a new source
     */
    public static ChoiceSource champion(long seed) {
        return new Learner("champion", seed, Bots::newChampion);
    }

    static Strategy newChampion(Table table, RandomGenerator random) {
        // Every shape loses to another, which on three shapes leaves no pair to tie: they always form a cycle.
        Strategy bold = table.size() == Cycle.SIZE ? new CycleChampion(table, random) : new WideChampion(table, random);
        Strategy safe = table.isBalanced() ? new Uniform(table, random) : new Mix(table.bestMix(), random);
        return new LossLimit(table, bold, safe);
    }
}
