package sps.core.bots.champion;

import static sps.core.bots.simple.Whose.OTHER;
import static sps.core.bots.simple.Whose.OWN;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Prediction;
import sps.core.bots.simple.Strategy;

/** The champion, on any table. It plays the shape that is worth most against its forecast, and for the rounds to come. */
public final class Champion implements Strategy {
    /** Chance adds up to this to each shape's worth, so that close calls cannot be foreseen. */
    private static final float JITTER = 0.008f;

    /** It keeps to a line only while so far ahead over about 200 rounds, since a stronger program would use that. */
    private static final float WINNING = 18;

    /** Added for its favourite, to draw a wary player out: less once winning, and never on three shapes, where it costs. */
    private static final float LEANING = 0.12f;

    private static final float KEEP = Fading.keep(200);

    /** Added for beating what came when play last went like this, which keeps a program on a line that it loses. */
    private final float sameLine;

    private final RandomGenerator random;
    private final int[] shapeAt;
    private final int[] placeOf;
    private final float[][] payoffs;
    private final RoundBits past;
    private final List<Recall> recalls;
    private final Lure lure;
    private final Shadows shadows;
    private final @Nullable CycleForecast cycle;
    private final float[] gains;
    private float[] chances = {};
    private int reply;
    private float lead;

    /** Starts with no rounds seen. */
    public Champion(Payoffs table, RandomGenerator random) {
        this.random = random;
        int shapes = table.size();
        // Every shape loses to another, which on three shapes leaves no pair to tie: they always form a cycle.
        boolean isCycle = shapes == Cycle.SIZE;
        // It starts anywhere, so that no shape is special, and the first move is a fair throw.
        shapeAt = IntStream.iterate(
                        random.nextInt(shapes), shape -> isCycle ? table.counters(shape)[0] : (shape + 1) % shapes)
                .limit(shapes)
                .toArray();
        sameLine = isCycle ? 0.11f : 0.08f;
        gains = new float[shapes];
        placeOf = new int[shapes];
        payoffs = new float[shapes][shapes];
        int[] counters = new int[shapes];
        for (int place = 0; place < shapes; place++) {
            counters[place] = table.counters(shapeAt[place]).length;
            placeOf[shapeAt[place]] = place;
            for (int other = 0; other < shapes; other++) {
                payoffs[place][other] = table.payoff(shapeAt[place], shapeAt[other]);
            }
        }
        past = new RoundBits(shapes);
        recalls = List.of(new Recall(past, OWN, OWN), new Recall(past, OTHER, OTHER), new Recall(past, OWN, OTHER));
        lure = new Lure(payoffs, recalls.get(0));
        shadows = new Shadows(payoffs, counters, recalls, !isCycle);
        cycle = isCycle ? new CycleForecast(past, recalls, random) : null;
    }

    @Override
    public int choose() {
        chances = cycle == null ? shadows.forecast(1) : cycle.forecast(shadows);
        Arrays.fill(gains, 0);
        // Summed for all shapes at once, which uses vector instructions.
        for (int other = 0; other < gains.length; other++) {
            float chance = chances[other];
            float[] othersPayoffs = payoffs[other];
            for (int own = 0; own < gains.length; own++) {
                gains[own] -= chance * othersPayoffs[own];
            }
        }
        Recall both = recalls.get(2);
        float[] onTheLine = payoffs[past.shape(OTHER, both.latest(both.orShorter(Recall.LONGEST), 0))];
        float leaning = cycle != null ? 0 : lead > WINNING ? LEANING / 4 : LEANING;
        float best = Float.NEGATIVE_INFINITY;
        for (int own = 0; own < gains.length; own++) {
            float later = lure.worth(own, leaning) + (lead > WINNING && onTheLine[own] < 0 ? sameLine : 0);
            float worth = gains[own] + later + JITTER * random.nextFloat();
            if (worth > best) {
                best = worth;
                reply = own;
            }
        }
        return shapeAt[reply];
    }

    @Override
    public Optional<Prediction> prediction() {
        // What the reply would gain against random play is no insight, and nor is the first move's fair throw.
        float edge = 0;
        for (int other = 0; other < chances.length; other++) {
            edge += (chances[other] - 1f / chances.length) * payoffs[reply][other];
        }
        int likeliest = Prediction.likeliest(chances.length, place -> chances[place]);
        return Prediction.of(shapeAt[likeliest], edge).filter(made -> past.played > 0 && payoffs[reply][likeliest] > 0);
    }

    @Override
    public void see(int ownShape, int otherShape) {
        int own = placeOf[ownShape];
        int other = placeOf[otherShape];
        lead = Fading.fade(lead, KEEP) + payoffs[own][other];
        lure.see(reply, other);
        float shadowsChance = shadows.see(other, (int) payoffs[own][other]);
        past.see(own, other);
        recalls.forEach(Recall::search);
        if (cycle != null) {
            cycle.see(own, other, shadowsChance);
        }
    }
}
