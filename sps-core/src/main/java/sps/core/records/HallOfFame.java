package sps.core.records;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.records.disk.DataFolder;
import sps.core.records.disk.HallFile;
import sps.core.rules.InvalidInputException;

/**
 * Finished games, in one text file that later releases will always open.
 *
 * <pre>{@code
 * if (HallOfFame.keeps(game, match)) {
 *     HallOfFame.inDataFolder().save("Ann", match.score(), category);
 * }
 * }</pre>
 *
 * <p>Any number of threads and processes may save and read at once. Both wait for the disk, so keep them off an event
 * thread. The message of an {@link IOException} from here names the file and the cause, and is fit to show a player.
 */
public final class HallOfFame {

    private final HallFile games;

    HallOfFame(Path folder, Clock clock) {
        this.games = new HallFile(folder, clock);
    }

    /**
     * Returns the hall that the terminal and the window share. Nothing is created until a game is saved.
     *
     * @return the hall in {@code SPS_HOME} if that is set, and otherwise in the platform's data folder
     * @throws InvalidInputException if the environment names a folder that cannot be a path here
     */
    public static HallOfFame inDataFolder() {
        return in(DataFolder.locate());
    }

    /**
     * Returns the hall in a folder of your choice.
     *
     * @param folder where the file is; it is created when a game is saved
     * @return the hall
     */
    public static HallOfFame in(Path folder) {
        return new HallOfFame(folder, Clock.systemUTC());
    }

    /**
     * Says whether a match earns a place.
     *
     * @param game what was played
     * @param match the match
     * @return true for a finished match of classic, on any table and with any scoring
     */
    public static boolean keeps(Game game, Match match) {
        boolean finished = match.result().isPresent();
        return game.id().equals("classic") && finished;
    }

    /**
     * Says where the games are stored.
     *
     * @return the file, which may not exist yet
     */
    public Path file() {
        return games.file().path();
    }

    /**
     * Stores a game, and returns when it is on the disk. The time taken does not grow with the file.
     *
     * @param name the player's name
     * @param score the final score
     * @param category how the game was played
     * @throws IOException if it was not saved, as on a full disk or with a file of a newer format
     * @throws InvalidInputException if {@link Contest#checkName} refuses the name
     */
    public void save(String name, Score score, Category category) throws IOException {
        games.add(Contest.checkName(name), score, category);
    }

    /**
     * Reads and ranks every game. Damaged lines are skipped, reported, and left in the file.
     *
     * @return the games by category; none if nothing has been saved
     * @throws IOException if the file cannot be read, or has a newer format
     */
    public Listing read() throws IOException {
        return Listing.read(games);
    }
}
