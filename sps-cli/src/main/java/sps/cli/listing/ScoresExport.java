package sps.cli.listing;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import sps.cli.export.Csv;
import sps.cli.export.Json;
import sps.cli.terminal.Output;
import sps.core.play.Score;
import sps.core.records.Board;
import sps.core.records.Category;
import sps.core.records.Entry;

/** The hall of fame for other programs. CSV and JSON share their fields, and new ones go at the end. */
final class ScoresExport {
    private static final List<String> FIELDS = List.of(
            "rank",
            "name",
            "points",
            "opponent_points",
            "wins",
            "draws",
            "losses",
            "rules",
            "rules_digest",
            "scoring",
            "opponent",
            "seeded",
            "played_at");

    private ScoresExport() {}

    static void csv(List<Board> boards, Output out) throws IOException {
        Csv.row(out.writer(), FIELDS);
        for (List<Object> row : rows(boards)) {
            Csv.row(out.writer(), row);
        }
    }

    static void json(List<Board> boards, Output out) throws IOException {
        Json.print(out, Lists.transform(rows(boards), row -> Json.object(FIELDS, row)));
    }

    private static List<List<Object>> rows(List<Board> boards) {
        return boards.stream()
                .flatMap(board -> board.entries().stream().map(entry -> row(board.category(), entry)))
                .toList();
    }

    private static List<Object> row(Category category, Entry entry) {
        Score score = entry.score();
        return List.of(
                entry.rank(),
                entry.name(),
                score.points(),
                score.opponentPoints(),
                score.wins(),
                score.draws(),
                score.losses(),
                category.rulesName(),
                category.rulesDigest(),
                category.scoring(),
                category.opponent(),
                category.isSeeded(),
                entry.playedAt().toString());
    }
}
