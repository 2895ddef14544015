package sps.cli.listing;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sps.core.records.Board;
import sps.core.records.Category;
import sps.core.records.Entry;

/** A game in the hall of fame, for other programs. CSV and JSON share their fields, and new ones go at the end. */
record ScoreRow(Category category, Entry entry) {
    static final Map<String, Function<ScoreRow, ?>> FIELDS = ImmutableMap.<String, Function<ScoreRow, ?>>builder()
            .put("rank", game -> game.entry.rank())
            .put("name", game -> game.entry.name())
            .put("points", game -> game.entry.score().points())
            .put("opponent_points", game -> game.entry.score().opponentPoints())
            .put("wins", game -> game.entry.score().wins())
            .put("draws", game -> game.entry.score().draws())
            .put("losses", game -> game.entry.score().losses())
            .put("rules", game -> game.category.rulesName())
            .put("rules_digest", game -> game.category.rulesDigest())
            .put("scoring", game -> game.category.scoring())
            .put("opponent", game -> game.category.opponent())
            .put("seeded", game -> game.category.isSeeded())
            .put("played_at", game -> game.entry.playedAt().toString())
            .build();

    static List<ScoreRow> all(List<Board> boards) {
        return boards.stream()
                .flatMap(board -> board.entries().stream().map(entry -> new ScoreRow(board.category(), entry)))
                .toList();
    }
}
