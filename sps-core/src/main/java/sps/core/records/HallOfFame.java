package sps.core.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sps.core.play.Score;
import sps.core.records.disk.HallFile;

/**
 * Finished games of classic, in one text file that later releases will always open. A game enters it by being played
 * through a {@code Host}.
 *
 * <p>Any number of threads and processes may read it, also while games are being saved. That waits for the disk, so keep
 * it off an event thread.
 */
public final class HallOfFame {
    private final HallFile games;

    private HallOfFame(Path folder) {
        this.games = new HallFile(folder);
    }

    /**
     * {@return the hall in a folder}
     *
     * @param folder where the file is, or will be
     */
    public static HallOfFame in(Path folder) {
        return new HallOfFame(folder);
    }

    /** {@return the file of the games, which may not exist yet} */
    public Path file() {
        return games.file().path();
    }

    /**
     * Reads and ranks every game. Damaged lines are skipped, reported, and left in the file.
     *
     * @return the games by category; none if nothing has been saved
     * @throws IOException with a sentence fit to show, if the file cannot be read or has a newer format
     */
    public Listing read() throws IOException {
        // Most of a long listing is the same few categories, names and scores.
        Map<List<String>, Category> categories = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        Map<Score, Score> scores = new HashMap<>();
        Map<Category, List<Entry>> byCategory = new LinkedHashMap<>();
        List<String> warnings = games.forEach(game -> byCategory
                .computeIfAbsent(
                        categories.computeIfAbsent(game.category(), Category::stored), first -> new ArrayList<>())
                .add(new Entry(
                        0,
                        names.computeIfAbsent(game.name(), first -> first),
                        scores.computeIfAbsent(game.score(), first -> first),
                        game.playedAt())));
        List<Board> boards = new ArrayList<>();
        byCategory.forEach((category, entries) -> boards.add(Board.rank(category, entries)));
        return new Listing(List.copyOf(boards), List.copyOf(warnings));
    }
}
