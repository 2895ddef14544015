package sps.core.bots.rival;

import java.util.random.RandomGenerator;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;

/**
 * One match of the rival. It plays the best answer to what its {@link Portrait} and {@link Replays} expect, and credits
 * a fresh champion's choice with an edge. That edge decides against a stranger, and again as a match grows long.
 */
public final class Rival implements Strategy {
    /** The champion's edge, in rounds won per round, when the portrait has no say. */
    private static final double CHAMPIONS_EDGE = 0.4;

    /** The portrait has half of its say once it has seen this many rounds of earlier matches. */
    private static final double ACQUAINTANCE = 5;

    /** Chance adds up to this to each shape's worth, so that close calls cannot be foreseen. */
    private static final double JITTER = 0.02;

    /** The say, in the first round, of how people have begun their matches. */
    private static final double FIRST_SHAPES_SAY = 0.5;

    private final Payoffs table;
    private final Strategy champion;
    private final RandomGenerator random;
    private final Portrait portrait;
    private final Replays replays;
    private final double familiarity;
    private final double[] firstShapes;
    private int round;

    /** Starts a match, with a champion that has seen no round. */
    public Rival(Payoffs table, Past past, Strategy champion, RandomGenerator random) {
        this.table = table;
        this.champion = champion;
        this.random = random;
        portrait = new Portrait(table, past.theirs);
        replays = new Replays(table.size(), past);
        firstShapes = past.firstShapes(table.size());
        familiarity = portrait.rounds() / (portrait.rounds() + ACQUAINTANCE);
    }

    @Override
    public int choose() {
        int advice = champion.choose();
        if (round == Memory.OPENING) {
            return advice;
        }
        double say = familiarity * (1 - (double) round / Memory.OPENING);
        double[] expected = replays.foretold();
        for (int shape = 0; shape < expected.length; shape++) {
            double first = round == 0 ? FIRST_SHAPES_SAY * firstShapes[shape] : 0;
            expected[shape] += replays.afresh() * (say * portrait.chance(shape) + first);
        }
        // The champion's first shape is a fair throw, and so has no edge.
        double edge = round == 0 ? 0 : replays.afresh() * (1 - say) * CHAMPIONS_EDGE;
        int best = advice;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int own = 0; own < expected.length; own++) {
            double worth = JITTER * random.nextDouble() + (own == advice ? edge : 0);
            for (int other = 0; other < expected.length; other++) {
                worth += expected[other] * table.payoff(own, other);
            }
            if (worth > bestWorth) {
                best = own;
                bestWorth = worth;
            }
        }
        return best;
    }

    @Override
    public void see(int own, int other) {
        champion.see(own, other);
        if (round < Memory.OPENING) {
            replays.see(other, portrait.chance(other));
            portrait.see(other, own);
            round++;
        }
    }
}
