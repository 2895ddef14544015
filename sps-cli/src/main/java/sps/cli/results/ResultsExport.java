package sps.cli.results;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
public record ResultsExport(Summary summary) {

    private static final int DECIMALS = 6;

    /** Prints a row for each direction of each pair. */
    public void csv(Output out) {
        Csv.print(out, summary.results().pairings(), fields(summary.results()));
    }

    /** Prints the settings, the pairs and the ranking. */
    public void json(Output out) {
        Results results = summary.results();
        ImmutableMap.Builder<String, Object> document = ImmutableMap.<String, Object>builder()
                .put("seed", results.seed())
                .put("rules", summary.rulesName())
                .put("complete", results.progress().isComplete())
                .put("pairings", Json.objects(results.pairings(), fields(results)))
                .put("ranking", Lists.transform(results.ranking(), this::placing))
                // JavaScript reads every number as a double, which holds only 53 of a seed's bits.
                .put("seed_text", Long.toString(results.seed()));
        summary.comparison().ifPresent(comparison -> document.put("comparison", comparison(comparison)));
        Json.print(out, document.build());
    }

    private Object placing(Placing placing) {
        Summary.Matches matches = summary.matches(placing);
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
        return ImmutableMap.of(
                "first", comparison.first(),
                "second", comparison.second(),
                "difference", estimate(comparison.difference()),
                "verdict", Keywords.of(comparison.verdict()),
                "matches_to_tell", comparison.matchesToTell().stream().boxed().findAny(),
                "opponents", opponents);
    }

    private static Object estimate(Estimate estimate) {
        return ImmutableMap.of(
                "value", Optional.ofNullable(number(estimate.value())),
                "stderr", Optional.ofNullable(number(estimate.standardError())),
                "low", Optional.ofNullable(number(estimate.low())),
                "high", Optional.ofNullable(number(estimate.high())));
    }

    private static Map<String, Function<Pairing, ?>> fields(Results results) {
        return ImmutableMap.of(
                "player", Pairing::player,
                "opponent", Pairing::opponent,
                "matches", Pairing::matches,
                "rounds", pairing -> results.rounds(),
                "mean", pairing -> number(pairing.meanReturn().value()),
                "stderr", pairing -> number(pairing.meanReturn().standardError()),
                "forfeits", Pairing::forfeits,
                "won", Pairing::won,
                "drawn", Pairing::drawn,
                "lost", Pairing::lost);
    }

    /** Never in E notation, and null for an error that is not known. */
    private static @Nullable BigDecimal number(double value) {
        if (Double.isNaN(value)) {
            return null;
        }
        BigDecimal shortest = Figure.rounded(value, DECIMALS).stripTrailingZeros();
        return shortest.setScale(Math.max(1, shortest.scale()));
    }
}
