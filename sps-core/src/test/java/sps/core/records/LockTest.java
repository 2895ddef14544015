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
import sps.core.records.disk.Header;
import sps.core.records.disk.LockedFile;
import sps.core.records.disk.Reads;

/** Another process holds the lock, with half a line written. */
class LockTest {
    private HallOfFame hall;
    private Process holder;

    @BeforeEach
    void stopAWriterInMidLine(@TempDir Path folder) throws IOException {
        hall = HallOfFame.in(folder);
        Halls.save(hall, "Before", TEN_NIL, CLASSIC);
        holder = Writer.start(folder, "Torn", Writer.STOP_IN_MID_WRITE);
        Writer.ready(holder);
    }

    @AfterEach
    void killTheWriter() throws InterruptedException {
        holder.destroyForcibly().waitFor();
    }

    @Test
    void nobodyWaitsForEver() {
        LockedFile impatient = new LockedFile(hall.file(), Header.HALL_OF_FAME, Duration.ofMillis(20));
        assertThatIOException().isThrownBy(() -> impatient.append("too soon")).withMessageContaining("locked");
        assertThatIOException().isThrownBy(() -> Reads.whole(impatient)).withMessageContaining("locked");
    }

    @Test
    void aSaveWaitsItsTurnAndTheKilledWriterCostsOnlyItsOwnGame() throws Exception {
        FutureTask<Void> save = new FutureTask<>(() -> {
            Halls.save(hall, "After", TEN_NIL, CLASSIC);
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
        assertThat(hall.read().warnings()).singleElement().asString().startsWith("Line 3 ");
    }
}
