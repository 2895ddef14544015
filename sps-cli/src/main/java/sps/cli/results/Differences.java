package sps.cli.results;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sps.core.arena.Comparison;
import sps.core.arena.Estimate;
import sps.core.arena.Pairing;

/** The rows of {@code --compare}, for the terminal and the report: both bots' returns against each opponent. */
record Differences(String first, String second, List<Row> rows) {
    record Row(
            String opponent, List<String> spec, String ofFirst, String ofSecond, Estimate difference, Axis.Plot plot) {}

    static Differences of(Summary summary, Comparison comparison) {
        Map<String, Pairing> ofFirst = summary.pairingsOf(comparison.first());
        Map<String, Pairing> ofSecond = summary.pairingsOf(comparison.second());
        Map<String, Estimate> differences = comparison.byOpponent();
        Axis axis = new Axis(differences.values());
        List<Row> rows = new ArrayList<>();
        differences.forEach((opponent, difference) -> rows.add(new Row(
                opponent,
                summary.spec(opponent),
                Summary.signed(
                        requireNonNull(ofFirst.get(opponent)).meanReturn().value()),
                Summary.signed(
                        requireNonNull(ofSecond.get(opponent)).meanReturn().value()),
                difference,
                axis.plot(difference))));
        return new Differences(comparison.first(), comparison.second(), rows);
    }
}
