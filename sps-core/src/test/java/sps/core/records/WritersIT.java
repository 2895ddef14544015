package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.records.Halls.CLASSIC;
import static sps.core.records.Halls.TEN_NIL;
import static sps.core.records.Halls.names;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritersIT {
    private final List<Process> writers = new ArrayList<>();

    @TempDir
    Path folder;

    private Process start(String name, int count) throws IOException {
        writers.add(Writer.start(folder, name, count));
        return writers.get(writers.size() - 1);
    }

    @AfterEach
    void endWriters() throws InterruptedException {
        for (Process writer : writers) {
            writer.destroyForcibly().waitFor();
        }
    }

    @Test
    void eightProcessesAtOnceLoseNothing() throws Exception {
        for (int i = 0; i < 8; i++) {
            start("writer " + i + " game ", 100);
        }
        for (Process writer : writers) {
            Writer.ready(writer);
        }
        for (Process writer : writers) {
            Writer.go(writer);
        }
        HallOfFame hall = HallOfFame.in(folder);
        List<String> saved = new ArrayList<>();
        for (Process writer : writers) {
            assertThat(hall.read().warnings()).as("while others write").isEmpty();
            writer.inputReader().lines().forEach(saved::add);
            assertThat(writer.waitFor()).isZero();
        }
        assertThat(names(hall)).hasSize(800).containsExactlyInAnyOrderElementsOf(saved);
        assertThat(hall.read().warnings()).isEmpty();
    }

    @Test
    void aWriterKilledAtFullSpeedLosesNothingThatItCalledSaved() throws Exception {
        Process writer = start("game ", Integer.MAX_VALUE);
        BufferedReader said = Writer.ready(writer);
        Writer.go(writer);
        List<String> saved = new ArrayList<>(said.lines().limit(50).toList());
        writer.destroyForcibly().waitFor();
        HallOfFame hall = HallOfFame.in(folder);
        Halls.save(folder, "Afterwards", TEN_NIL, CLASSIC);
        assertThat(saved).hasSize(50);
        assertThat(names(hall)).containsAll(saved).endsWith("Afterwards");
    }
}
