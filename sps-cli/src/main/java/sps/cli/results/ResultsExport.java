package sps.cli.results;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.cli.export.Csv;
import sps.cli.export.Json;
import sps.cli.terminal.Output;
import sps.core.arena.Comparison;
import sps.core.arena.Estimate;
import sps.core.arena.Pairing;
import sps.core.arena.Placing;
import sps.core.arena.Results;
import sps.options.Keywords;

/** A tournament for other programs. CSV and JSON share the fields of a pairing, and new ones go at the end. */
public final class ResultsExport {
    private static final List<String> FIELDS =
            List.of("player", "opponent", "matches", "rounds", "mean", "stderr", "forfeits", "won", "drawn", "lost");
    private static final int DECIMALS = 6;

    private ResultsExport() {}

    /** Prints a row for each direction of each pair. */
    public static void csv(Summary summary, Output out) throws IOException {
        Csv.row(out.writer(), FIELDS);
        for (Pairing pairing : summary.results().pairings()) {
            Csv.row(out.writer(), row(summary.results(), pairing));
        }
    }

    /** Prints the settings, the pairs and the ranking. */
    public static void json(Summary summary, Output out) throws IOException {
        Results results = summary.results();
        ImmutableMap.Builder<String, Object> document = ImmutableMap.<String, Object>builder()
                .put("seed", results.seed())
                .put("rules", summary.rulesName())
                .put("complete", results.progress().isComplete())
                .put("pairings", Lists.transform(results.pairings(), pair -> Json.object(FIELDS, row(results, pair))))
                .put("ranking", Lists.transform(results.ranking(), placing -> placing(placing, summary)))
                // JavaScript reads every number as a double, which holds only 53 of a seed's bits.
                .put("seed_text", Long.toString(results.seed()));
        summary.comparison().ifPresent(comparison -> document.put("comparison", comparison(comparison)));
        Json.print(out, document.build());
    }

    private static Object placing(Placing placing, Summary summary) {
        Summary.Matches matches = summary.matches(placing.label());
        return ImmutableMap.builder()
                .put("rank", placing.rank())
                .put("label", placing.label())
                .put("population_return", estimate(placing.populationReturn()))
                .put("exploitability", estimate(placing.exploitability()))
                .put("hardest_opponent", placing.hardestOpponent())
                .put("forfeits", placing.forfeits())
                .putAll(ImmutableMap.of("won", matches.won(), "drawn", matches.drawn(), "lost", matches.lost()))
                .build();
    }

    private static Object comparison(Comparison comparison) {
        List<?> opponents = comparison.byOpponent().entrySet().stream()
                .map(part -> ImmutableMap.of("opponent", part.getKey(), "difference", estimate(part.getValue())))
                .toList();
        return ImmutableMap.builder()
                .put("first", comparison.first())
                .put("second", comparison.second())
                .put("difference", estimate(comparison.difference()))
                .put("verdict", Keywords.of(comparison.verdict()))
                .put(
                        "matches_to_tell",
                        comparison.matchesToTell().stream().boxed().findAny())
                .put("opponents", opponents)
                .build();
    }

    private static Object estimate(Estimate estimate) {
        return Json.object(
                List.of("value", "stderr", "low", "high"),
                Arrays.asList(
                        number(estimate.value()),
                        number(estimate.standardError()),
                        number(estimate.low()),
                        number(estimate.high())));
    }

    private static List<@Nullable Object> row(Results results, Pairing pairing) {
        return Arrays.asList(
                pairing.player(),
                pairing.opponent(),
                pairing.matches(),
                results.rounds(),
                number(pairing.meanReturn().value()),
                number(pairing.meanReturn().standardError()),
                pairing.forfeits(),
                pairing.won(),
                pairing.drawn(),
                pairing.lost());
    }

    /** Never in E notation, and null for an error that is not known. */
    private static @Nullable BigDecimal number(double value) {
        if (Double.isNaN(value)) {
            return null;
        }
        BigDecimal shortest = Summary.rounded(value, DECIMALS).stripTrailingZeros();
        return shortest.setScale(Math.max(1, shortest.scale()));
    }
}
