package sps.example;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.Set;

/** A store in one file, which several programs may share. */
record FileStore(Path file) implements Store {
    @Override
    public String read(String key) {
        return load().getProperty(key, "");
    }

    @Override
    public synchronized boolean replace(String key, String read, String text) {
        try (FileChannel guard = FileChannel.open(Path.of(file + ".lock"), CREATE, WRITE)) {
            guard.lock();
            Properties texts = load();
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
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Set<String> keys() {
        return load().stringPropertyNames();
    }

    private Properties load() {
        Properties texts = new Properties();
        if (Files.exists(file)) {
            try (Reader in = Files.newBufferedReader(file)) {
                texts.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return texts;
    }
}
