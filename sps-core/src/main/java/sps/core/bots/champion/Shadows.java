package sps.core.bots.champion;

import static sps.core.bots.champion.RoundBits.ROUNDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sps.core.bots.simple.Whose;

/** Weighs many a {@link Shadow} by Bayes' rule, on any table, and notices when the other side has wiped its counts. */
final class Shadows {
    /** The chance of a change of plan in any round. */
    private static final float SWITCHING = 0.005f;

    /** A shape with less chance than this, after so many that were foreseen, suggests a wipe. */
    private static final float SURPRISE = 0.1f;

    /** Foreseen is with this many times the chance of a random shape. */
    private static final float FORESIGHT = 1.7f;

    private static final int FORESEEN = 8;

    /** A wipe may go unnoticed for a few rounds, so a twin stands for each, with this share of the weight. */
    private static final int TWINS = 4;

    private static final float TWINS_SHARE = 0.05f;
    private static final float NEGLIGIBLE = 1e-6f;

    /** Those that last, and then any twins. */
    private final List<Shadow> shadows = new ArrayList<>();

    private final int lasting;
    private final float[] chances;
    private int foreseen;

    /** Beside a {@link CycleForecast}, it need only shadow those who count what the champion did after a run. */
    Shadows(int[][] payoffs, List<Recall> recalls, boolean alone) {
        int shapes = payoffs.length;
        chances = new float[shapes];
        for (Whose side : alone ? List.of(Whose.values()) : List.of(Whose.OWN)) {
            // A player naturally beats the champion's commonest shape, and plays its own.
            float[][] natural = new float[shapes][shapes];
            for (int each = 0; each < shapes; each++) {
                int leader = each;
                int[] answers = IntStream.range(0, shapes)
                        .filter(answer -> side == Whose.OWN ? payoffs[answer][leader] > 0 : answer == leader)
                        .toArray();
                Arrays.stream(answers).forEach(answer -> natural[leader][answer] = 1f / answers.length);
            }
            for (int span : alone ? List.of(1, 3, 10, 20, 50, ROUNDS) : List.<Integer>of()) {
                shadows.add(new Shadow(new Shadow.Count(recalls.get(0), 0, side, natural), span));
            }
            for (int span : alone ? List.of(Shadow.LATEST, ROUNDS) : List.of(ROUNDS)) {
                recalls.forEach(recall -> IntStream.range(1, Recall.LONGEST + (alone ? 1 : 0))
                        .forEach(run -> shadows.add(new Shadow(new Shadow.Count(recall, run, side, natural), span))));
            }
        }
        lasting = shadows.size();
        shadows.forEach(shadow -> shadow.weight = 1f / lasting);
    }

    /** Returns the chance of each shape, in an array that the next call changes. */
    float[] forecast() {
        Arrays.fill(chances, 0);
        for (Shadow shadow : shadows) {
            shadow.forecast(chances);
        }
        return chances;
    }

    void see(int other) {
        boolean surprised = chances[other] < SURPRISE;
        Shadow suspect = surprised && foreseen >= FORESEEN
                ? Collections.max(shadows, Comparator.comparingDouble(shadow -> shadow.weight))
                : null;
        foreseen = surprised ? 0 : Math.min(FORESEEN, foreseen + (chances[other] * chances.length > FORESIGHT ? 1 : 0));
        float twinsWeight = suspect == null ? 0 : TWINS_SHARE * suspect.weight;
        for (Shadow shadow : shadows) {
            shadow.see(other);
        }
        if (suspect != null) {
            shadows.subList(lasting, shadows.size()).removeIf(twin -> !twin.equals(suspect));
            IntStream.range(0, TWINS).forEach(late -> shadows.add(suspect.wiped(late, twinsWeight)));
        }
        float scale = (1 - SWITCHING) / (chances[other] + TWINS * twinsWeight);
        for (int each = shadows.size() - 1; each >= 0; each--) {
            Shadow shadow = shadows.get(each);
            shadow.weight = shadow.weight * scale + (each < lasting ? SWITCHING / lasting : 0);
            if (shadow.weight < NEGLIGIBLE) {
                shadows.remove(each);
            }
        }
    }
}
