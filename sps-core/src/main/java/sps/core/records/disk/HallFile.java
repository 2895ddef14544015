package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import sps.core.play.Score;

/** The hall of fame's lines. The message of each failure is a sentence. */
public final class HallFile {
    private final LockedFile file;

    /** Touches nothing yet. */
    public HallFile(Path folder) {
        this.file = new LockedFile(folder.resolve("hall-of-fame.txt"), Header.HALL_OF_FAME);
    }

    /** Returns the file itself. */
    public LockedFile file() {
        return file;
    }

    /** Adds a game, in a time that does not grow with the file. */
    public void add(StoredGame game) throws IOException {
        try {
            file.append(Row.of(game.fields()));
        } catch (IOException e) {
            throw Trouble.of("This game was not saved in", file.path(), e);
        }
    }

    long size() throws IOException {
        return Files.exists(file.path()) ? Files.size(file.path()) : 0;
    }

    /** Says whether a game stands, under any name, at or after a place in the file. */
    boolean holds(StoredGame game, long from) throws IOException {
        Set<Long> later = new HashSet<>();
        file.read(open -> open.forEachLineFrom(from, (line, number) -> {
            if (line.hasRow()) {
                later.add(Header.HALL_OF_FAME.identity(line.fields()));
            }
        }));
        return later.contains(Header.HALL_OF_FAME.identity(game.fields()));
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
    boolean isAloneAtTheTop(Score score, List<String> board) {
        IntSummaryStatistics asGood = new IntSummaryStatistics();
        try {
            forEach(game -> {
                if (game.category().equals(board)) {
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
