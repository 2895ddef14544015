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
record VerdictWords(Comparison comparison, boolean forfeits) {
    /** Opponents are named until they account for this share of the difference. */
    private static final double MOST = 0.75;

    private static final int MOST_NAMED = 4;

    String sentences() {
        Estimate difference = comparison.difference();
        String interval = difference.hasInterval()
                ? " (95% interval " + Figure.signed(difference.low()) + " to " + Figure.signed(difference.high()) + ")"
                : "";
        String size = "The difference in population return is " + Figure.signed(difference.value()) + interval + ".";
        String finding = comparison.verdict() == Comparison.Verdict.UNCLEAR
                ? "This run cannot tell " + comparison.first() + " and " + comparison.second() + " apart. " + size + " "
                        + advice()
                : comparison.first() + " is " + Keywords.of(comparison.verdict()) + " than " + comparison.second()
                        + ". " + size + sources();
        return finding + exception(Comparison.Verdict.BETTER) + exception(Comparison.Verdict.WORSE);
    }

    /** Names the opponents of which the verdict is not true. */
    private String exception(Comparison.Verdict way) {
        List<String> opponents = List.copyOf(
                Maps.filterValues(comparison.clearDifferences(), way::equals).keySet());
        return opponents.isEmpty() || way == comparison.verdict()
                ? ""
                : " Against " + Phrases.listed(opponents, "and") + ", " + comparison.first() + " is clearly "
                        + Keywords.of(way) + ".";
    }

    private String advice() {
        if (comparison.matchesToTell().isEmpty()) {
            return forfeits
                    ? "A forfeit leaves it without an interval, so mend that first."
                    : "With no difference to go by, more matches may not tell either.";
        }
        BigDecimal roughly =
                new BigDecimal(comparison.matchesToTell().getAsLong(), new MathContext(2, RoundingMode.UP));
        return "If that is real, it would take about " + roughly.toPlainString() + " matches for each pair to tell.";
    }

    private String sources() {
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
