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
    private static final float JITTER = 0.012f;

    /** Added for beating what came when play last went like this, which keeps a program on a line that it loses. */
    private static final float SAME_LINE = 0.08f;

    /** It keeps to a line only while so far ahead over about 200 rounds, since a stronger program would use that. */
    private static final float WINNING = 18;

    private static final float KEEP = Fading.keep(200);

    private final RandomGenerator random;
    private final int[] shapeAt;
    private final int[] placeOf;
    private final int[][] payoffs;
    private final RoundBits past;
    private final Recall both;
    private final List<Recall> recalls;
    private final List<Lure> lures;
    private final Shadows shadows;
    private final @Nullable CycleForecast cycle;
    private final float[] opening;

    /** What each shape is worth to the rounds after the next. */
    private final float[] later;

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
        later = new float[shapes];
        placeOf = new int[shapes];
        payoffs = new int[shapes][shapes];
        for (int place = 0; place < shapes; place++) {
            int own = shapeAt[place];
            placeOf[own] = place;
            Arrays.setAll(payoffs[place], other -> table.payoff(own, shapeAt[other]));
        }
        past = new RoundBits(shapes);
        both = new Recall(past, OWN, OTHER);
        recalls = List.of(new Recall(past, OWN, OWN), new Recall(past, OTHER, OTHER), both);
        lures = Lure.WINDOWS.stream().map(window -> new Lure(window, shapes)).toList();
        shadows = new Shadows(payoffs, recalls, !isCycle);
        cycle = isCycle ? new CycleForecast(past, recalls, lures, random) : null;
        opening = cycle == null ? new float[shapes] : cycle.opening;
    }

    @Override
    public int choose() {
        chances = cycle == null ? shadows.forecast() : cycle.forecast(shadows.forecast());
        float best = Float.NEGATIVE_INFINITY;
        for (int own = 0; own < chances.length; own++) {
            float worth = gain(own, chances) + gain(own, opening) + later[own] + JITTER * random.nextFloat();
            if (worth > best) {
                best = worth;
                reply = own;
            }
        }
        return shapeAt[reply];
    }

    private float gain(int own, float[] forecast) {
        float gain = 0;
        for (int other = 0; other < forecast.length; other++) {
            gain += forecast[other] * payoffs[own][other];
        }
        return gain;
    }

    @Override
    public Optional<Prediction> prediction() {
        boolean byMomentum = gain(reply, opening) > Math.max(0, gain(reply, chances));
        float[] deciding = byMomentum ? opening : chances;
        int likeliest = Prediction.likeliest(deciding.length, place -> deciding[place]);
        // What the shape would win against random play is no insight.
        double edge = byMomentum && cycle != null
                ? gain(reply, opening) / cycle.openingBonus
                : gain(reply, chances) - (double) Arrays.stream(payoffs[reply]).sum() / chances.length;
        return Prediction.of(
                        shapeAt[likeliest],
                        byMomentum ? Prediction.Reason.MOST_PEOPLE : Prediction.Reason.PATTERN,
                        edge)
                .filter(prediction -> payoffs[reply][likeliest] > 0);
    }

    @Override
    public void see(int ownShape, int otherShape) {
        int own = placeOf[ownShape];
        int other = placeOf[otherShape];
        lead = Fading.fade(lead, KEEP) + payoffs[own][other];
        shadows.see(other);
        past.see(own, other);
        recalls.forEach(Recall::search);
        Arrays.fill(later, 0);
        for (Lure lure : lures) {
            lure.see(payoffs[own][other], both, later);
        }
        if (lead > WINNING) {
            int onTheLine = past.shape(OTHER, both.latest(both.orShorter(Recall.LONGEST)));
            for (int place = 0; place < later.length; place++) {
                later[place] += payoffs[place][onTheLine] > 0 ? SAME_LINE : 0;
            }
        }
        if (cycle != null) {
            cycle.see(own, other);
        }
    }
}
