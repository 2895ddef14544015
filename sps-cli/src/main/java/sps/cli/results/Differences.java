package sps.cli.results;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sps.core.arena.Comparison;
import sps.core.arena.Estimate;

/** The rows of {@code --compare}, for the terminal and the report: both bots' returns against each opponent. */
record Differences(String first, String second, List<Row> rows) {
    record Row(
            String opponent,
            List<String> spec,
            String ofFirst,
            String ofSecond,
            Estimate difference,
            List<Axis.Bar> bars) {
        String figure() {
            return Summary.signed(difference.value());
        }

        String margin() {
            return Summary.margin(difference, "±");
        }
    }

    static Differences of(Summary summary, Comparison comparison) {
        Table<String, String, String> means = HashBasedTable.create();
        summary.results()
                .pairings()
                .forEach(pairing -> means.put(
                        pairing.player(),
                        pairing.opponent(),
                        Summary.signed(pairing.meanReturn().value())));
        Axis axis = new Axis(comparison.byOpponent().values());
        List<Row> rows = new ArrayList<>();
        comparison
                .byOpponent()
                .forEach((opponent, difference) -> rows.add(new Row(
                        opponent,
                        summary.spec(opponent),
                        Objects.requireNonNull(means.get(comparison.first(), opponent)),
                        Objects.requireNonNull(means.get(comparison.second(), opponent)),
                        difference,
                        axis.bars(difference))));
        return new Differences(comparison.first(), comparison.second(), rows);
    }
}
