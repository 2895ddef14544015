package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.competition.Fixture;
import sps.core.records.Entry;
import sps.core.rules.InvalidInputException;

/** Real processes play, go on with one party, rename and forget in one folder. */
class FourProgramsIT {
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
        return start(Worker.class, job);
    }

    private BufferedReader start(Class<?> program, String job) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        program.getName(),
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
            assertThat(famous.stream().filter(name::equals).count())
                    .isEqualTo(roster.player(name).won());
        }
        assertThat(roster.players().stream()
                        .filter(player -> player.name().startsWith("Zed"))
                        .mapToLong(PlayerRecord::won)
                        .sum())
                .isEqualTo(RENAMED_MATCHES);
        assertThat(famous.stream().filter(name -> name.startsWith("Zed"))).hasSize(RENAMED_MATCHES);
    }

    /** Plays what it can of the one party, and between matches plays alone, renames and forgets. It prints how all ended. */
    static final class Organiser {
        public static void main(String[] args) throws IOException {
            Records records = Records.in(Path.of(args[0]));
            Party party = records.roster().lastParty("").orElseThrow();
            Random random = new Random(args[1].hashCode());
            System.out.println("ready");
            System.in.read();
            while (!party.isOver()) {
                try {
                    List<Fixture> ready = party.toCome();
                    Evenings.playAndKeep(
                            party.seat(ready.get(random.nextInt(ready.size()))), random.nextBoolean() ? "ps" : "sp");
                } catch (InvalidInputException playedElsewhere) {
                    continue;
                }
                Evenings.keep(records, Evenings.ONE_WIN, "Zelda " + args[1], "p");
                records.rename("Zelda " + args[1], "Yvonne " + args[1]);
                records.forget("Yvonne " + args[1]);
                party.keep();
            }
            System.out.println(party.competition().save());
        }
    }

    @Test
    void fourProgramsAgreeOnOnePartyAndOnEverybodysRecord() throws Exception {
        Records records = Records.in(home);
        List<String> names =
                IntStream.range(0, 64).mapToObj(number -> "Guest " + number).toList();
        Party party = Party.knockout(Setup.of("classic").with(Setup.Part.LENGTH, "wins:1"), names, records);
        List<BufferedReader> organisers = new ArrayList<>();
        for (String job : List.of("a", "b", "c", "d")) {
            organisers.add(start(Organiser.class, job));
        }
        for (BufferedReader organiser : organisers) {
            assertThat(organiser.readLine()).isEqualTo("ready");
        }
        for (Process process : processes) {
            process.getOutputStream().close();
        }
        List<String> endings =
                organisers.stream().flatMap(BufferedReader::lines).toList();

        assertThat(party.keep()).isEmpty();
        Roster roster = records.roster();
        assertThat(endings).hasSize(4).containsOnly(party.competition().save());
        assertThat(party.competition().results()).hasSize(63);
        assertThat(roster.warnings()).isEmpty();
        assertThat(party.competition().table())
                .hasSameSizeAs(roster.players())
                .allMatch(row -> row.won() == roster.player(row.name()).won()
                        && row.lost() == roster.player(row.name()).lost());
        assertThat(records.hallOfFame().read().boards()).isEmpty();
        Evenings.assertNoFileHolds(home, "Zelda", "Yvonne");
    }
}
