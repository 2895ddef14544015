package sps.core.records;

import static java.util.Objects.requireNonNull;
import static sps.core.internal.ControlCharacters.mask;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sps.core.play.Score;
import sps.core.records.facts.KeptMatch;
import sps.core.records.ledger.Ledger;

/**
 * Finished games of classic. A game enters it by being played through a {@code Host}.
 *
 * <p>Any number of threads and processes may read it, also while games are being saved. That waits for the disk, so keep
 * it off an event thread.
 */
public final class HallOfFame {
    record Conditions(String rulesName, String rulesDigest, String scoring, String opponent, boolean isSeeded)
            implements Category {
        static Category of(KeptMatch.Terms terms) {
            boolean isSeeded = !terms.seed().isEmpty();
            return new Conditions(
                    mask(terms.tableName()), terms.digest(), mask(terms.length()), terms.opponent(), isSeeded);
        }

        /** Returns the parts, for messages. */
        @Override
        public String toString() {
            return rulesName + " (" + rulesDigest + "), " + scoring + ", " + opponent + (isSeeded ? ", seeded" : "");
        }
    }

    private final Ledger ledger;

    private HallOfFame(Path folder) {
        this.ledger = new Ledger(() -> folder);
    }

    /**
     * {@return the hall in a data folder}
     *
     * @param folder where the ledger is, or will be
     */
    public static HallOfFame in(Path folder) {
        return new HallOfFame(requireNonNull(folder, "folder"));
    }

    /**
     * Reads and ranks every game. Damaged lines are skipped, reported, and left in the file.
     *
     * @return the games by category; none if nothing has been saved
     * @throws IOException with a sentence fit to show, if the ledger cannot be read or has a newer format
     */
    public Listing read() throws IOException {
        // Most of a long listing is the same few categories and scores.
        Map<List<String>, Category> categories = new HashMap<>();
        Map<Score, Score> scores = new HashMap<>();
        Map<Category, List<Board.Game>> byCategory = new LinkedHashMap<>();
        List<String> warnings = ledger.read(open -> open.forEachFamous(match -> {
            Category category =
                    categories.computeIfAbsent(match.terms().board(), first -> Conditions.of(match.terms()));
            Score score = scores.computeIfAbsent(requireNonNull(match.fame()), first -> first);
            byCategory
                    .computeIfAbsent(category, first -> new ArrayList<>())
                    .add(new Board.Game(match.first(), score, match.kept() / 1000));
        }));
        List<Board> boards = new ArrayList<>();
        byCategory.forEach((category, games) -> boards.add(new Board(category, games)));
        return new Listing(boards, warnings);
    }
}
