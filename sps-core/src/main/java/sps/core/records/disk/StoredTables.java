package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import sps.core.internal.Sha256;
import sps.core.rules.Rules;
import sps.core.rules.stored.TableText;

/** The text of each table in the ledger, once, as a rule file that is named after its digest. */
public final class StoredTables {
    private static final int DIGEST_DIGITS = 16;

    private final Path folder;
    private final Map<String, Optional<Rules>> found = new HashMap<>();

    /** Takes the data folder, and touches nothing yet. */
    public StoredTables(Path dataFolder) {
        this.folder = dataFolder.resolve("tables");
    }

    /** Returns what tells a table from all others, here and in the hall of fame. */
    public static String digest(Rules rules) {
        return Sha256.hex(rules.text()).substring(0, DIGEST_DIGITS);
    }

    /** Call this with the ledger's lock held. It also repairs a file that was damaged or cut short. */
    public void keep(Rules rules) throws IOException {
        Path file = file(digest(rules));
        byte[] text = rules.text().getBytes(UTF_8);
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), text)) {
            PrivateFolder.create(folder);
            Files.write(file, text, CREATE, WRITE, TRUNCATE_EXISTING, DSYNC);
        }
    }

    /** Reads a table once, if it can be read. */
    public Optional<Rules> find(String digest) {
        return find(digest, trouble -> {});
    }

    /** Does the same, and the first time gives a sentence for any trouble. */
    public Optional<Rules> find(String digest, Consumer<String> trouble) {
        return found.computeIfAbsent(digest, first -> {
            try (InputStream in = Files.newInputStream(file(digest))) {
                String text = new String(in.readNBytes(TableText.LIMIT + 1), UTF_8);
                Rules rules = Rules.fromText(text).orElseThrow(() -> new IOException("It is damaged"));
                if (!digest(rules).equals(digest)) {
                    throw new IOException("It has been changed");
                }
                return Optional.of(rules);
            } catch (IOException e) {
                trouble.accept("Cannot read the table " + file(digest) + ": " + Causes.of(e)
                        + ". Its matches cannot be resumed or reviewed until another is played on it.");
                return Optional.empty();
            }
        });
    }

    private Path file(String digest) {
        return folder.resolve(digest + ".txt");
    }
}
