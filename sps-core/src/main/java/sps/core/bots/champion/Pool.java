package sps.core.bots.champion;

import java.util.List;

/** Several counts made into one, in the ways that a player who keeps several is likely to. They see a round first. */
final class Pool extends Evidence {
    enum Rule {
        /** Add them up. */
        SUM,
        /** Go by the one that gives a single shape the greatest share. */
        SHARPEST,
        /** Go by the last of the list that has met its current case before. */
        DEEPEST
    }

    /** Keeps an empty count from dividing by zero, and lets the fuller of two equally sharp ones win. */
    private static final float NEARLY_NOTHING = 1e-3f;

    private final Rule rule;
    private final Evidence[] parts;

    Pool(Rule rule, List<? extends Evidence> parts) {
        this.rule = rule;
        this.parts = parts.toArray(Evidence[]::new);
    }

    @Override
    void see(int own, int other) {
        set(0, 0, 0);
        for (Evidence part : parts) {
            if (rule == Rule.SUM) {
                set(first + part.first, second + part.second, third + part.third);
            } else if (rule == Rule.SHARPEST ? sharpness(part) > sharpness(this) : part.total() > NEARLY_NOTHING) {
                set(part.first, part.second, part.third);
            }
        }
    }

    private static float sharpness(Evidence evidence) {
        float most = Math.max(evidence.first, Math.max(evidence.second, evidence.third));
        return most / (evidence.total() + NEARLY_NOTHING);
    }
}
