package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static sps.core.records.Halls.CLASSIC;
import static sps.core.records.Halls.TEN_NIL;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.records.disk.FolderLock;

/** Another process holds the lock, with half a line written. */
class LockTest {
    @TempDir
    Path folder;

    private HallOfFame hall;
    private Process holder;

    @BeforeEach
    void stopAWriterInMidLine() throws IOException {
        hall = HallOfFame.in(folder);
        Halls.save(folder, "Before", TEN_NIL, CLASSIC);
        holder = Writer.start(folder, "Torn", Writer.STOP_IN_MID_WRITE);
        Writer.ready(holder);
    }

    @AfterEach
    void killTheWriter() throws InterruptedException {
        holder.destroyForcibly().waitFor();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nobodyWaitsForEver(boolean writes) {
        assertThatIOException()
                .isThrownBy(() -> FolderLock.take(folder, writes, writes, Duration.ofMillis(20)))
                .withMessageContaining("locked");
    }

    @Test
    void aSaveWaitsItsTurnAndTheKilledWriterCostsOnlyItsOwnGame() throws Exception {
        FutureTask<Void> save = new FutureTask<>(() -> {
            Halls.save(folder, "After", TEN_NIL, CLASSIC);
            return null;
        });
        Thread saver = new Thread(save);
        saver.start();
        while (saver.isAlive() && saver.getState() != Thread.State.TIMED_WAITING) {
            Thread.yield();
        }
        assertThat(save).isNotDone();
        killTheWriter();
        save.get();
        assertThat(Halls.names(hall)).containsExactly("Before", "After");
        assertThat(hall.read().warnings()).singleElement().asString().startsWith("Line 4 ");
    }
}
