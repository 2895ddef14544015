package sps.cli.results;

import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sps.core.arena.Comparison;
import sps.core.arena.Estimate;
import sps.options.Keywords;
import sps.wording.Phrases;

/** Puts what came of {@code --compare} into sentences. */
final class VerdictWords {
    /** Opponents are named until they account for this share of the difference. */
    private static final double MOST = 0.75;

    private static final int MOST_NAMED = 4;

    private VerdictWords() {}

    static String of(Comparison comparison, boolean forfeits) {
        Estimate difference = comparison.difference();
        String size = "The difference in population return is " + Summary.signed(difference.value())
                + (difference.hasInterval()
                        ? " (95% interval " + Summary.signed(difference.low()) + " to "
                                + Summary.signed(difference.high()) + ")."
                        : ".");
        String finding = comparison.verdict() == Comparison.Verdict.UNCLEAR
                ? "This run cannot tell " + comparison.first() + " and " + comparison.second() + " apart. " + size + " "
                        + advice(comparison, forfeits)
                : comparison.first() + " is " + Keywords.of(comparison.verdict()) + " than " + comparison.second()
                        + ". " + size + sources(comparison);
        return finding
                + exception(comparison, Comparison.Verdict.BETTER)
                + exception(comparison, Comparison.Verdict.WORSE);
    }

    /** Names the opponents of which the verdict is not true. */
    private static String exception(Comparison comparison, Comparison.Verdict way) {
        List<String> opponents = List.copyOf(
                Maps.filterValues(comparison.clearDifferences(), way::equals).keySet());
        return opponents.isEmpty() || way == comparison.verdict()
                ? ""
                : " Against " + Phrases.listed(opponents, "and") + ", " + comparison.first() + " is clearly "
                        + Keywords.of(way) + ".";
    }

    private static String advice(Comparison comparison, boolean forfeits) {
        if (comparison.matchesToTell().isEmpty()) {
            return forfeits
                    ? "A forfeit leaves it without an interval, so mend that first."
                    : "With no difference to go by, more matches may not tell either.";
        }
        BigDecimal roughly =
                new BigDecimal(comparison.matchesToTell().getAsLong(), new MathContext(2, RoundingMode.UP));
        return "If that is real, it would take about " + roughly.toPlainString() + " matches for each pair to tell.";
    }

    private static String sources(Comparison comparison) {
        int opponents = comparison.byOpponent().size();
        double whole = comparison.difference().value() * opponents;
        List<String> named = new ArrayList<>();
        double share = 0;
        for (Map.Entry<String, Estimate> part : comparison.byOpponent().entrySet()) {
            if (share < MOST) {
                named.add(part.getKey());
                share += part.getValue().value() / whole;
            }
        }
        if (opponents == 1) {
            return "";
        }
        if (named.size() == opponents || named.size() > MOST_NAMED) {
            return " It is spread over the opponents.";
        }
        return " Most of it is against " + Phrases.listed(named, "and") + ".";
    }
}
