package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.records.Entry;

/** Real processes keep matches and rename a player in one folder, and are killed at full speed. */
class JournalWritersIT {
    private static final int RENAMED_MATCHES = 40;

    private final List<Process> processes = new ArrayList<>();

    @TempDir
    Path home;

    /** Prints a line for each match that it has kept, or for each renaming, until it is killed. */
    static final class Worker {
        public static void main(String[] args) throws IOException {
            Records records = Records.in(Path.of(args[0]));
            for (int step = 0; ; step++) {
                if (args[1].equals("rename")) {
                    records.rename("Zed " + step, "Zed " + (step + 1));
                } else if (!Evenings.keep(records, Evenings.ONE_WIN, args[1], "sp")
                        .isEmpty()) {
                    return;
                }
                System.out.println(step);
            }
        }
    }

    private BufferedReader start(String job) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Worker.class.getName(),
                        home.toString(),
                        job)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.add(process);
        return process.inputReader();
    }

    @AfterEach
    void killAll() throws InterruptedException {
        for (Process process : processes) {
            // Through the handle, which leaves what they printed to be read.
            process.toHandle().destroyForcibly();
            process.waitFor();
        }
    }

    @Test
    void noAcknowledgedMatchIsLost() throws Exception {
        Records records = Records.in(home);
        for (int i = 0; i < RENAMED_MATCHES; i++) {
            Evenings.keep(records, Evenings.ONE_WIN, "Zed 0", "p");
        }
        List<String> names = List.of("Ann", "Bo", "Cy");
        List<BufferedReader> writers = List.of(start("Ann"), start("Bo"), start("Cy"));
        for (BufferedReader writer : writers) {
            assertThat(writer.readLine()).isEqualTo("0");
        }
        assertThat(start("rename").lines().limit(3)).hasSize(3);
        killAll();

        Roster roster = records.roster();
        List<String> famous = records.hallOfFame().read().boards().get(0).entries().stream()
                .map(Entry::name)
                .toList();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            long acknowledged = 1 + writers.get(i).lines().count();
            assertThat(roster.player(name).won()).isBetween(acknowledged, acknowledged + 1);
            assertThat(famous.stream().filter(name::equals).count()).isBetween(acknowledged, acknowledged + 1);
        }
        assertThat(roster.players().stream()
                        .filter(player -> player.name().startsWith("Zed"))
                        .mapToLong(PlayerRecord::won)
                        .sum())
                .isEqualTo(RENAMED_MATCHES);
        assertThat(famous.stream().filter(name -> name.startsWith("Zed"))).hasSizeGreaterThanOrEqualTo(RENAMED_MATCHES);
    }
}
