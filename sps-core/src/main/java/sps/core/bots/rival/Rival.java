package sps.core.bots.rival;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Prediction;
import sps.core.bots.simple.Prediction.Reason;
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

    /** One part's chances for the person's next shape, times its say. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Belief(Reason reason, double say, double[] chances) {}

    private final Payoffs table;
    private final Strategy champion;
    private final RandomGenerator random;
    private final Portrait portrait;
    private final Replays replays;
    private final double familiarity;
    private final Past past;
    private final List<Belief> beliefs = new ArrayList<>();
    private int choice;
    private double championsShare;
    private int round;

    /** Starts a match, with a champion that has seen no round. */
    public Rival(Payoffs table, Past past, Strategy champion, RandomGenerator random) {
        this.table = table;
        this.champion = champion;
        this.random = random;
        portrait = new Portrait(table, past.theirs);
        replays = new Replays(table.size(), past);
        this.past = past;
        familiarity = portrait.rounds() / (portrait.rounds() + ACQUAINTANCE);
    }

    @Override
    public int choose() {
        int advice = champion.choose();
        if (round == Memory.OPENING) {
            return advice;
        }
        double say = familiarity * (1 - (double) round / Memory.OPENING);
        gatherBeliefs(say);
        double[] expected = expected();
        // The champion's first shape is a fair throw, and so has no edge.
        double edge = round == 0 ? 0 : replays.afresh() * (1 - say) * CHAMPIONS_EDGE;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int own = 0; own < expected.length; own++) {
            double worth = JITTER * random.nextDouble() + (own == advice ? edge : 0);
            for (int other = 0; other < expected.length; other++) {
                worth += expected[other] * table.payoff(own, other);
            }
            if (worth > bestWorth) {
                choice = own;
                bestWorth = worth;
            }
        }
        championsShare = choice == advice ? edge : 0;
        return choice;
    }

    private void gatherBeliefs(double portraitsSay) {
        beliefs.clear();
        beliefs.add(new Belief(Reason.OWN_OPENING, 1, replays.foretold(true)));
        beliefs.add(new Belief(Reason.OTHERS_OPENING, 1, replays.foretold(false)));
        beliefs.add(new Belief(Reason.HABIT, replays.afresh() * portraitsSay, portrait.chances()));
        if (round == 0) {
            double say = replays.afresh() * FIRST_SHAPES_SAY;
            beliefs.add(new Belief(Reason.OWN_OPENING, say, past.firstShapes(table.size(), past.theirs)));
            beliefs.add(new Belief(Reason.MOST_PEOPLE, say, past.firstShapes(table.size(), past.others)));
        }
    }

    private double[] expected() {
        double[] expected = new double[table.size()];
        for (Belief belief : beliefs) {
            Arrays.setAll(expected, shape -> expected[shape] + belief.say * belief.chances[shape]);
        }
        return expected;
    }

    @Override
    public Optional<Prediction> prediction() {
        double lead = beliefs.stream().mapToDouble(this::lead).sum();
        if (round == Memory.OPENING || championsShare > Math.max(0, lead)) {
            return champion.prediction();
        }
        double[] expected = expected();
        int likeliest = Prediction.likeliest(expected.length, shape -> expected[shape]);
        if (table.payoff(choice, likeliest) <= 0) {
            return Optional.empty();
        }
        Reason reason = Collections.max(beliefs, Comparator.comparingDouble(this::lead)).reason;
        return Prediction.of(likeliest, reason, lead);
    }

    /** What a belief expects the choice to win, beyond what it would against random play. */
    private double lead(Belief belief) {
        double mean = Arrays.stream(belief.chances).sum() / table.size();
        return belief.say
                * IntStream.range(0, table.size())
                        .mapToDouble(other -> (belief.chances[other] - mean) * table.payoff(choice, other))
                        .sum();
    }

    @Override
    public void see(int own, int other) {
        champion.see(own, other);
        if (round < Memory.OPENING) {
            replays.see(other, portrait.chances()[other]);
            portrait.see(other, own);
            round++;
        }
    }
}
