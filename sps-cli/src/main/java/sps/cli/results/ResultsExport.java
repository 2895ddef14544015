package sps.cli.results;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
        Json.print(out, json -> {
            json.writeStartObject();
            json.writeNumberField("seed", results.seed());
            json.writeStringField("rules", summary.rulesName());
            json.writeBooleanField("complete", results.progress().isComplete());
            json.writeArrayFieldStart("pairings");
            for (Pairing pairing : results.pairings()) {
                List<@Nullable Object> row = row(results, pairing);
                json.writeStartObject();
                for (int i = 0; i < FIELDS.size(); i++) {
                    json.writeObjectField(FIELDS.get(i), row.get(i));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("ranking");
            for (Placing placing : results.ranking()) {
                write(json, placing, summary);
            }
            json.writeEndArray();
            // JavaScript reads every number as a double, which holds only 53 of a seed's bits.
            json.writeStringField("seed_text", Long.toString(results.seed()));
            if (summary.comparison().isPresent()) {
                write(json, summary.comparison().get());
            }
            json.writeEndObject();
        });
    }

    private static void write(JsonGenerator json, Placing placing, Summary summary) throws IOException {
        json.writeStartObject();
        json.writeNumberField("rank", placing.rank());
        json.writeStringField("label", placing.label());
        write(json, "population_return", placing.populationReturn());
        write(json, "exploitability", placing.exploitability());
        json.writeStringField("hardest_opponent", placing.hardestOpponent());
        json.writeNumberField("forfeits", placing.forfeits());
        Summary.Matches matches = summary.matches(placing.label());
        json.writeNumberField("won", matches.won());
        json.writeNumberField("drawn", matches.drawn());
        json.writeNumberField("lost", matches.lost());
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, Comparison comparison) throws IOException {
        json.writeObjectFieldStart("comparison");
        json.writeStringField("first", comparison.first());
        json.writeStringField("second", comparison.second());
        write(json, "difference", comparison.difference());
        json.writeStringField("verdict", Keywords.of(comparison.verdict()));
        OptionalLong needed = comparison.matchesToTell();
        json.writeObjectField("matches_to_tell", needed.isPresent() ? Long.valueOf(needed.getAsLong()) : null);
        json.writeArrayFieldStart("opponents");
        for (Map.Entry<String, Estimate> part : comparison.byOpponent().entrySet()) {
            json.writeStartObject();
            json.writeStringField("opponent", part.getKey());
            write(json, "difference", part.getValue());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, String name, Estimate estimate) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeObjectField("value", number(estimate.value()));
        json.writeObjectField("stderr", number(estimate.standardError()));
        json.writeObjectField("low", number(estimate.low()));
        json.writeObjectField("high", number(estimate.high()));
        json.writeEndObject();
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
