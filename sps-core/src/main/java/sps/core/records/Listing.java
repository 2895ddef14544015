package sps.core.records;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sps.core.play.Score;
import sps.core.records.disk.HallFile;

/** What the hall of fame held when it was read. Immutable. */
public final class Listing {
    private final List<Board> boards;
    private final List<String> warnings;

    private Listing(List<Board> boards, List<String> warnings) {
        this.boards = boards;
        this.warnings = List.copyOf(warnings);
    }

    static Listing read(HallFile file) throws IOException {
        Map<Category, List<Entry>> gamesByCategory = new LinkedHashMap<>();
        // Most of a long listing is the same few names and scores.
        Map<String, String> names = new HashMap<>();
        Map<Score, Score> scores = new HashMap<>();
        List<String> warnings = file.forEach(game -> gamesByCategory
                .computeIfAbsent(Category.stored(game.category()), category -> new ArrayList<>())
                .add(Entry.unranked(
                        names.computeIfAbsent(game.name(), first -> first),
                        scores.computeIfAbsent(game.score(), first -> first),
                        game.playedAt())));
        List<Board> boards = new ArrayList<>();
        gamesByCategory.forEach((category, games) -> boards.add(Board.rank(category, games)));
        return new Listing(List.copyOf(boards), warnings);
    }

    /**
     * Lists the games, like with like.
     *
     * @return an unmodifiable list with a board for each category, in the order in which they were first played
     */
    public List<Board> boards() {
        return boards;
    }

    /**
     * Reports the damaged lines.
     *
     * @return an unmodifiable list of sentences fit to show a player, one for each line
     */
    public List<String> warnings() {
        return warnings;
    }
}
