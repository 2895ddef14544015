package sps.core.bots.rival;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Prediction;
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

    /** Below this lead, in rounds won per round, it says that it guessed. Such guesses do little better than chance. */
    private static final double REAL_LEAD = 0.045;

    /** How much of an opening's lead is told as real. Among hundreds that are remembered, some fit by chance. */
    private static final double OWN_CREDIT = 0.5;

    private static final double OTHERS_CREDIT = 0.1;

    private final Payoffs table;
    private final Strategy champion;
    private final RandomGenerator random;
    private final Portrait portrait;
    private final Replays replays;
    private final double familiarity;
    private double[] expected = {};
    private int choice;
    private double championsShare;
    private int round;

    /** Starts a match, with a champion that has seen no round. */
    public Rival(Payoffs table, Past past, Strategy champion, RandomGenerator random) {
        this.table = table;
        this.champion = champion;
        this.random = random;
        portrait = new Portrait(table, past.theirs());
        replays = past.replays();
        familiarity = portrait.rounds() / (portrait.rounds() + ACQUAINTANCE);
    }

    @Override
    public int choose() {
        int advice = champion.choose();
        if (round == Memory.OPENING) {
            return advice;
        }
        expected = expected(1, 1, 1);
        // The champion's first shape is a fair throw, and so has no edge.
        double edge = round == 0 ? 0 : replays.afresh() * (1 - portraitsSay()) * CHAMPIONS_EDGE;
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

    private double portraitsSay() {
        return familiarity * (1 - (double) round / Memory.OPENING);
    }

    /** Adds up the chances that each part gives to the person's next shape, with so much credit for that part. */
    private double[] expected(double ownCredit, double othersCredit, double portraitsCredit) {
        double[] own = replays.foretold(true);
        double[] others = replays.foretold(false);
        double say = portraitsCredit * replays.afresh() * portraitsSay();
        return IntStream.range(0, table.size())
                .mapToDouble(shape ->
                        ownCredit * own[shape] + othersCredit * others[shape] + say * portrait.chances()[shape])
                .toArray();
    }

    @Override
    public Optional<Prediction> prediction() {
        if (round == Memory.OPENING) {
            return champion.prediction();
        }
        return championsShare > Math.max(0, lead(expected))
                ? champion.prediction().or(this::ownPrediction)
                : ownPrediction();
    }

    /** Where two shapes are likely, the choice may beat the second and only draw with the first. It is aimed at the second. */
    private Optional<Prediction> ownPrediction() {
        int aim = Prediction.likeliest(expected.length, shape -> table.payoff(choice, shape) > 0 ? expected[shape] : 0);
        double lead = lead(expected(OWN_CREDIT, OTHERS_CREDIT, portrait.record()));
        boolean isLikely =
                expected[aim] * expected.length > Arrays.stream(expected).sum();
        return Optional.of(new Prediction(aim))
                .filter(made -> isLikely && (lead >= REAL_LEAD || replays.suspects(aim)));
    }

    /** What some chances expect the choice to win, beyond what it would against random play. */
    private double lead(double[] chances) {
        double mean = Arrays.stream(chances).sum() / table.size();
        return IntStream.range(0, table.size())
                .mapToDouble(other -> (chances[other] - mean) * table.payoff(choice, other))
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
