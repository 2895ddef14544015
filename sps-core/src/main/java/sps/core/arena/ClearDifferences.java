package sps.core.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sps.core.internal.StudentT;

/**
 * The opponents against which the first bot of a comparison does clearly better, and worse, than the second. One of
 * many 95% intervals would miss by luck, so the chance of a miss is shared among all that vary (Bonferroni).
 */
public record ClearDifferences(List<String> better, List<String> worse) {
    /** Takes a run that has a comparison. */
    public static ClearDifferences in(Results results) {
        Map<String, Estimate> byOpponent = results.comparison().orElseThrow().byOpponent();
        long matches =
                results.pairings().stream().mapToLong(Pairing::matches).min().orElseThrow();
        ClearDifferences clear = new ClearDifferences(new ArrayList<>(), new ArrayList<>());
        if (matches >= StudentT.FEWEST_TO_JUDGE) {
            long varying = byOpponent.values().stream()
                    .filter(part -> part.standardError() > 0)
                    .count();
            // Welch's degrees of freedom are never fewer than one sample's.
            double errors =
                    StudentT.criticalValue((double) (matches - 1), StudentT.MISS / (double) Math.max(1, varying));
            byOpponent.forEach((opponent, part) -> {
                if (part.hasInterval() && Math.abs(part.value()) > errors * part.standardError()) {
                    (part.value() > 0 ? clear.better : clear.worse).add(opponent);
                }
            });
        }
        return clear;
    }
}
