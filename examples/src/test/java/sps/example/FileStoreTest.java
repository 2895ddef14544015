package sps.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileStoreTest {
    @Test
    void twoStoresOnOneFileLoseNoWrite(@TempDir Path folder) {
        Path file = folder.resolve("store");
        Runnable writer = () -> {
            Store store = new FileStore(file);
            for (int written = 0; written < 100; ) {
                String read = store.read("marks");
                written += store.replace("marks", read, read + "x") ? 1 : 0;
            }
        };
        CompletableFuture<Void> other = CompletableFuture.runAsync(writer);
        writer.run();
        other.join();
        assertEquals("x".repeat(200), new FileStore(file).read("marks"));
    }
}
