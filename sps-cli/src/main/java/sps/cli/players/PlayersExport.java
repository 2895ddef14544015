package sps.cli.players;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import sps.cli.export.Json;
import sps.cli.terminal.Output;
import sps.core.host.HeadToHead;
import sps.core.host.PlayerRecord;
import sps.core.review.Habit;
import sps.core.review.Review;

/** Players' records for other programs. New fields go at the end of their object. */
final class PlayersExport {
    private PlayersExport() {}

    static void all(List<PlayerRecord> players, Output out) throws IOException {
        Json.print(out, json -> {
            json.writeStartArray();
            for (PlayerRecord player : players) {
                json.writeStartObject();
                writeTotals(json, player);
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    static void one(PlayerRecord player, Output out) throws IOException {
        Json.print(out, json -> {
            json.writeStartObject();
            writeTotals(json, player);
            json.writeArrayFieldStart("opponents");
            for (HeadToHead met : player.opponents()) {
                json.writeStartObject();
                json.writeStringField("opponent", met.opponent());
                json.writeBooleanField("person", met.isPerson());
                writeResults(json, met.won(), met.drawn(), met.lost());
                json.writeEndObject();
            }
            json.writeEndArray();
            Review review = player.review();
            json.writeArrayFieldStart("habits");
            for (Habit habit : review.habits()) {
                json.writeString(habit.toString());
            }
            json.writeEndArray();
            json.writeNumberField("luck", review.luck());
            json.writeEndObject();
        });
    }

    private static void writeTotals(JsonGenerator json, PlayerRecord player) throws IOException {
        json.writeStringField("name", player.name());
        json.writeNumberField("matches", player.matches());
        writeResults(json, player.won(), player.drawn(), player.lost());
        json.writeNumberField("rounds", player.rounds());
        json.writeNumberField("longest_winning_run", player.longestWinningRun());
    }

    private static void writeResults(JsonGenerator json, long won, long drawn, long lost) throws IOException {
        json.writeNumberField("won", won);
        json.writeNumberField("drawn", drawn);
        json.writeNumberField("lost", lost);
    }
}
