package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreadsTest {
    @TempDir
    Path folder;

    private Callable<List<String>> writer(String name) {
        return () -> {
            HallOfFame own = HallOfFame.in(folder);
            for (int i = 0; i < 60; i++) {
                Halls.save(folder, name + i, Halls.TEN_NIL, Halls.CLASSIC);
                assertThat(Halls.names(own)).contains(name + i);
            }
            return own.read().warnings();
        };
    }

    @Test
    void twoWritersInOneJvmLoseNothing() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(2);
        try {
            for (Future<List<String>> warnings : threads.invokeAll(List.of(writer("a"), writer("b")))) {
                assertThat(warnings.get()).isEmpty();
            }
        } finally {
            threads.shutdown();
        }
        assertThat(Halls.names(HallOfFame.in(folder))).hasSize(120).doesNotHaveDuplicates();
    }
}
