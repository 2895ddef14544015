package sps.cli.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sps.core.arena.Comparison;
import sps.core.arena.Estimate;
import sps.core.arena.Pairing;

/** The rows of {@code --compare}, for the terminal and the report: both bots' returns against each opponent. */
record Differences(String first, String second, List<Row> rows) {
    record Row(String opponent, List<String> spec, String ofFirst, String ofSecond, Estimate gap, List<Axis.Bar> bars) {
        Figure difference() {
            return Figure.of(gap);
        }
    }

    static Differences of(Summary summary, Comparison comparison) {
        Map<String, Estimate> differences = comparison.byOpponent();
        Axis axis = new Axis(differences.values());
        List<Row> rows = new ArrayList<>();
        differences.forEach((opponent, difference) -> rows.add(new Row(
                opponent,
                summary.spec(opponent),
                mean(summary, comparison.first(), opponent),
                mean(summary, comparison.second(), opponent),
                difference,
                axis.bars(difference))));
        return new Differences(comparison.first(), comparison.second(), rows);
    }

    private static String mean(Summary summary, String player, String opponent) {
        Pairing pairing = Objects.requireNonNull(summary.pairingsOf(player).get(opponent));
        return Figure.signed(pairing.meanReturn().value());
    }
}
