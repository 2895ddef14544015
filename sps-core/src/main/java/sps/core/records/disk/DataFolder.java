package sps.core.records.disk;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import sps.core.rules.InvalidInputException;

/** Where each platform wants a program's data. */
public final class DataFolder {
    private DataFolder() {}

    /** Returns the folder that the terminal and the window share, or throws {@link InvalidInputException}. */
    public static Path locate() {
        try {
            return locate(System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", ""));
        } catch (InvalidPathException e) {
            throw new InvalidInputException("Matches cannot be kept in " + e.getInput() + ": " + e.getReason()
                    + ". Set SPS_HOME to another folder.");
        }
    }

    static Path locate(Map<String, String> environment, String osName, String userHome) {
        return folder(environment, "SPS_HOME")
                .orElseGet(() -> platformFolder(environment, osName, userHome).resolve("sps"));
    }

    private static Path platformFolder(Map<String, String> environment, String osName, String userHome) {
        if (osName.startsWith("Windows")) {
            return folder(environment, "APPDATA").orElseGet(() -> Path.of(userHome, "AppData", "Roaming"));
        }
        Path home = folder(environment, "HOME").orElseGet(() -> Path.of(userHome));
        if (osName.startsWith("Mac")) {
            return home.resolve("Library/Application Support");
        }
        return folder(environment, "XDG_DATA_HOME").filter(Path::isAbsolute).orElse(home.resolve(".local/share"));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
