package sps.core.records;

import sps.core.records.disk.Header;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the hall of fame held when it was read. Immutable. */
public final class Listing {
    private final List<Board> boards;
    private final List<String> warnings;

    private Listing(List<Board> boards, List<String> warnings) {
        this.boards = boards;
        this.warnings = List.copyOf(warnings);
    }

    static Listing parse(String text, Path file) {
        Map<Category, List<Entry>> gamesByCategory = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        // An editor may have added a byte order mark, carriage returns, blank lines or trailing spaces.
        Iterator<String> lines =
                text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (line.isEmpty() || line.equals(Header.CURRENT)) {
                continue;
            }
            int start = StoredGame.start(line);
            Optional<StoredGame> found = start < 0 ? Optional.empty() : StoredGame.parse(line.substring(start));
            found.ifPresent(game -> gamesByCategory
                    .computeIfAbsent(game.category(), category -> new ArrayList<>())
                    .add(Entry.unranked(game)));
            if (found.isEmpty() || start > 0) {
                warnings.add("Line " + number + " of " + file + " is damaged, and "
                        + (found.isEmpty() ? "was skipped." : "only the game at its end could be read."));
            }
        }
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
