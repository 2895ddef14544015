package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sps.core.play.Score;
import sps.core.records.Category;

/** The hall of fame's lines. The message of each failure is a sentence. */
public final class HallFile {
    private final LockedFile file;
    private final Clock clock;

    /** Touches nothing yet. */
    public HallFile(Path folder, Clock clock) {
        this.file = new LockedFile(folder.resolve("hall-of-fame.txt"), Header.HALL_OF_FAME);
        this.clock = clock;
    }

    /** Returns the file itself. */
    public LockedFile file() {
        return file;
    }

    /** Adds a game, in a time that does not grow with the file. */
    public void add(String name, Score score, Category category) throws IOException {
        try {
            file.append(new StoredGame(clock.instant(), name, score, StoredGame.columns(category)).line());
        } catch (IOException e) {
            throw new IOException("This game was not saved in " + file.path() + ": " + Causes.of(e) + ".", e);
        }
    }

    /** Reads every game, and returns a sentence for each damaged line. */
    public List<String> forEach(Consumer<StoredGame> reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        file.read(open -> warnings.addAll(open.forEachRow(line -> {
            Optional<StoredGame> game = StoredGame.parse(line.fields());
            game.ifPresent(reader);
            return game.isPresent();
        })));
        return warnings;
    }

    /** Says whether a score that has been added beats all other games on its board, and there are some. */
    public boolean isAloneAtTheTop(Score score, Category board) {
        List<String> columns = StoredGame.columns(board);
        IntSummaryStatistics asGood = new IntSummaryStatistics();
        try {
            forEach(game -> {
                if (game.category().equals(columns)) {
                    asGood.accept(Score.bestFirst().compare(game.score(), score) <= 0 ? 1 : 0);
                }
            });
        } catch (IOException unreadable) {
            // Whoever opens the hall of fame is told why.
            return false;
        }
        return asGood.getCount() > 1 && asGood.getSum() == 1;
    }
}
