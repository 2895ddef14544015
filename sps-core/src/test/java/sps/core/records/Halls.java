package sps.core.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Score;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.KeptMatch;
import sps.core.records.ledger.Ledger;
import sps.core.rules.Outcome;

/** What the hall of fame's tests share. */
public final class Halls {
    static final NamedRules CLASSIC_RULES =
            NamedRules.of("classic", Game.classic().rules());
    public static final Category CLASSIC = category(CLASSIC_RULES, "points:10", "uniform", false);
    static final Score TEN_NIL = new Score(5, 0, 0, 10, 0);

    private Halls() {}

    static List<String> names(HallOfFame hall) throws IOException {
        return hall.read().boards().stream()
                .flatMap(board -> board.entries().stream())
                .map(Entry::name)
                .toList();
    }

    static Category category(NamedRules table, String scoring, String opponent, boolean seeded) {
        return new HallOfFame.Conditions(table.name(), StoredTables.digest(table.rules()), scoring, opponent, seeded);
    }

    /** Adds a game to the hall alone, without rounds. */
    public static void save(Path folder, String name, Score score, Category board) throws IOException {
        Ledger ledger = new Ledger(() -> folder);
        KeptMatch.Terms terms = new KeptMatch.Terms(
                "classic",
                board.rulesName(),
                board.rulesDigest(),
                board.scoring(),
                board.opponent(),
                board.isSeeded() ? "1" : "",
                false);
        long now = Ledger.now();
        ledger.write(
                "This game was not saved in",
                open -> open.append(List.of(new KeptMatch(
                        ChoiceSource.freshSeed(),
                        now,
                        now,
                        ledger.people.named(name),
                        null,
                        terms,
                        "",
                        "",
                        Outcome.WIN,
                        score))));
    }
}
