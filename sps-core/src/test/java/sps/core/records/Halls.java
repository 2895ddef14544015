package sps.core.records;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import sps.core.game.Game;
import sps.core.play.Score;
import sps.core.records.disk.HallFile;
import sps.core.records.disk.StoredGame;
import sps.core.records.disk.StoredTables;

/** What the hall of fame's tests share. */
public final class Halls {
    static final NamedRules CLASSIC_RULES =
            NamedRules.of("classic", Game.classic().rules());
    public static final Category CLASSIC = category(CLASSIC_RULES, "points:10", "uniform", false);
    static final Score TEN_NIL = Score.of(5, 0, 0, 10, 0);

    private Halls() {}

    static List<String> names(HallOfFame hall) throws IOException {
        return hall.read().boards().stream()
                .flatMap(board -> board.entries().stream())
                .map(Entry::name)
                .toList();
    }

    static Category category(NamedRules table, String scoring, String opponent, boolean seeded) {
        return new Category(table.name(), StoredTables.digest(table.rules()), scoring, opponent, seeded);
    }

    /** Adds a game to the hall alone, as the first release did. */
    public static void save(HallOfFame hall, String name, Score score, Category board) throws IOException {
        List<String> columns = List.of(
                board.rulesName(),
                board.rulesDigest(),
                board.scoring(),
                board.opponent(),
                board.isSeeded() ? "seeded" : "unseeded");
        new HallFile(hall.file().getParent()).add(new StoredGame(Instant.now(), name, score, columns));
    }
}
