package sps.core.bots.champion;

import static sps.core.bots.champion.RoundBits.ROUNDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import sps.core.bots.simple.Whose;

/** Weighs many a {@link Shadow} by Bayes' rule, on any table, and notices when the other side has wiped its counts. */
final class Shadows {
    /** The chance of a change of plan in any round. */
    private static final float SWITCHING = 0.005f;

    /** The chance of going back to a plan that was in use lately, which is about the last 100 rounds. */
    private static final float RETURNING = 0.05f;

    private static final float HABIT_RATE = 0.01f;

    /** A shape with less chance than this, after so many that were foreseen, suggests a wipe. */
    private static final float SURPRISE = 0.1f;

    /** Foreseen is with this many times the chance of a random shape. */
    private static final float FORESIGHT = 1.7f;

    private static final int FORESEEN = 8;

    /** A wipe may go unnoticed for a few rounds, so a twin stands for each, with this share of the weight. */
    private static final int TWINS = 4;

    private static final float TWINS_SHARE = 0.05f;
    private static final float NEGLIGIBLE = 1e-6f;

    /** With less say than this for each shape, a shadow still learns, but adds nothing to the forecast, to save time. */
    private static final float UNHEARD = 1.2e-4f;

    /** Those that last, and then any twins. */
    private final List<Shadow> shadows = new ArrayList<>();

    private final int lasting;
    private final float returning;
    private final float[] chances;
    private int foreseen;
    private int lastPayoff;

    /** Beside a {@link CycleForecast}, it need only shadow strictly those who count what the champion did after a run. */
    Shadows(float[][] payoffs, int[] counters, List<Recall> recalls, boolean alone) {
        returning = alone ? RETURNING : 0;
        chances = new float[payoffs.length];
        BiConsumer<Leaders, Boolean> add = (count, loose) -> shadows.add(new Shadow(count, payoffs, counters, loose));
        // A run with more cases than could ever recur by chance tells no more than the longest.
        int[] runs = IntStream.rangeClosed(1, Recall.LONGEST)
                .filter(run -> run == Recall.LONGEST ? alone : Math.pow(payoffs.length, run - 1) <= ROUNDS)
                .toArray();
        for (Whose side : alone ? List.of(Whose.values()) : List.of(Whose.OWN)) {
            for (int span : alone ? List.of(1, 3, 10, 20, 50, ROUNDS) : List.<Integer>of()) {
                Leaders count = new Leaders(recalls.get(0), 0, side, span, null);
                add.accept(count, false);
                add.accept(count, true);
            }
            // A new run falls back on a shorter one, and in the end on the champion's last shape alone.
            Leaders shortest = null;
            for (Recall recall : recalls) {
                Leaders count = shortest;
                for (int run : runs) {
                    count = new Leaders(recall, run, side, ROUNDS, count);
                    shortest = shortest == null ? count : shortest;
                    add.accept(count, false);
                    if (alone) {
                        add.accept(count, true);
                        add.accept(new Leaders(recall, run, side, Leaders.LATEST, null), false);
                    }
                }
            }
        }
        lasting = shadows.size();
        shadows.forEach(shadow -> shadow.weight = 1f / lasting);
    }

    /** Returns the chance of each shape, in an array that the next call changes, given how much say that will have. */
    float[] forecast(float say) {
        Arrays.fill(chances, 0);
        for (Shadow shadow : shadows) {
            shadow.forecast(lastPayoff, UNHEARD * chances.length / (say * say), chances);
        }
        return chances;
    }

    /** Takes in a round that the recalls do not yet hold, and returns the chance that it gave the other side's shape. */
    float see(int other, int payoff) {
        lastPayoff = payoff;
        float chance = 0;
        for (Shadow shadow : shadows) {
            shadow.see(other);
            chance += shadow.fit;
        }
        float total = chance;
        if (chance < SURPRISE && foreseen >= FORESEEN) {
            Shadow suspect = Collections.max(shadows, Comparator.comparingDouble(shadow -> shadow.weight));
            shadows.subList(lasting, shadows.size()).removeIf(twin -> !twin.equals(suspect));
            IntStream.range(0, TWINS).forEach(late -> shadows.add(suspect.wiped(late, TWINS_SHARE * suspect.weight)));
            total += TWINS * TWINS_SHARE * suspect.weight;
        }
        foreseen = chance < SURPRISE ? 0 : Math.min(FORESEEN, foreseen + (chance * chances.length > FORESIGHT ? 1 : 0));
        float scale = (1 - SWITCHING - returning) / total;
        for (int each = shadows.size() - 1; each >= 0; each--) {
            Shadow shadow = shadows.get(each);
            shadow.habit += HABIT_RATE * (shadow.fit * scale - shadow.habit);
            shadow.weight = shadow.fit * scale + returning * shadow.habit + (each < lasting ? SWITCHING / lasting : 0);
            if (shadow.weight < NEGLIGIBLE) {
                shadows.remove(each);
            }
        }
        return chance;
    }
}
