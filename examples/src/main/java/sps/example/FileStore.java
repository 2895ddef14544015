package sps.example;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.Set;

/** A store in one file, which several programs may share. */
record FileStore(Path file) implements Store {
    private interface Step<T> {
        T on(Properties texts) throws IOException;
    }

    @Override
    public String read(String key) {
        return alone(file, texts -> texts.getProperty(key, ""));
    }

    @Override
    public boolean replace(String key, String read, String text) {
        return alone(file, texts -> {
            if (!texts.getProperty(key, "").equals(read)) {
                return false;
            }
            texts.compute(key, (same, old) -> text.isEmpty() ? null : text);
            Path next = Path.of(file + ".next");
            try (Writer out = Files.newBufferedWriter(next)) {
                texts.store(out, null);
            }
            Files.move(next, file, ATOMIC_MOVE);
            return true;
        });
    }

    @Override
    public Set<String> keys() {
        return alone(file, Properties::stringPropertyNames);
    }

    /** Readers take the lock too, since Windows will not replace a file that somebody has open. */
    private static synchronized <T> T alone(Path file, Step<T> step) {
        try (FileChannel guard = FileChannel.open(Path.of(file + ".lock"), CREATE, WRITE)) {
            guard.lock();
            Properties texts = new Properties();
            if (Files.exists(file)) {
                texts.load(new StringReader(Files.readString(file)));
            }
            return step.on(texts);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
