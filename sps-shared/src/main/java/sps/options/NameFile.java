package sps.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import sps.core.game.PlayerNames;
import sps.core.rules.InvalidInputException;

/** A file with the people of a party. */
public final class NameFile {
    /** More than the core takes, so that it refuses a file that is too long without all of it being read. */
    private static final int MOST_BYTES = 1 << 18;

    private NameFile() {}

    /** Reads the names, or throws {@link InvalidInputException} with the file, the line and the cause. */
    public static List<String> names(File file) {
        try (InputStream in = new FileInputStream(file)) {
            return PlayerNames.listedIn(List.of(new String(in.readNBytes(MOST_BYTES), UTF_8) + "\n"));
        } catch (IOException e) {
            throw new InvalidInputException("Cannot read " + e.getMessage() + ".");
        } catch (InvalidInputException unfit) {
            throw new InvalidInputException(file + ": " + unfit.getMessage());
        }
    }
}
