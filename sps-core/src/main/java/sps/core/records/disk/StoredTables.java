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
import java.util.Optional;
import sps.core.internal.Sha256;
import sps.core.rules.Rules;
import sps.core.rules.stored.TableText;

/** The text of each table in the ledger, once, as a rule file that is named after its digest. */
public final class StoredTables {
    private static final int DIGEST_DIGITS = 16;

    private final Path folder;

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

    /** The message of a failure is a sentence. */
    public Rules read(String digest) throws IOException {
        String cause;
        try (InputStream in = Files.newInputStream(file(digest))) {
            Optional<Rules> rules = Rules.fromText(new String(in.readNBytes(TableText.LIMIT + 1), UTF_8));
            if (rules.isPresent() && digest(rules.get()).equals(digest)) {
                return rules.get();
            }
            cause = rules.isPresent() ? "It has been changed" : "It is damaged";

        } catch (IOException e) {
            cause = Causes.of(e);
        }
        throw new IOException("Cannot read the table " + file(digest) + ": " + cause
                + ". Its matches cannot be resumed or reviewed until another is played on it.");
    }

    /** Reads a table, if it can be read. */
    public Optional<Rules> find(String digest) {
        try {
            return Optional.of(read(digest));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private Path file(String digest) {
        return folder.resolve(digest + ".txt");
    }
}
