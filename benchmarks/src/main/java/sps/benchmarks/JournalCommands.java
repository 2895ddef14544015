package sps.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.rules.Shape;

/** Times the terminal's commands on a short and a long journal, each in a new JVM with a heap of 64 MB. */
public final class JournalCommands {
    private static final int RUNS = 3;
    private static final List<List<String>> COMMANDS = List.of(
            List.of("players"),
            List.of("players", "Person 1"),
            List.of("resume"),
            List.of("players", "Person 1", "--rename", "Bea"),
            List.of("players", "Person 1", "--forget"),
            List.of("--opponent", "rival", "--name", "Person 1"));

    private final Path folder = Files.createTempDirectory("sps-journal");
    private final List<String> journal;
    private final List<String> hall;
    private final int people;

    /** Keeps a finished match, of which the journals are copies, and one that is left. */
    private JournalCommands(int people) throws IOException {
        this.people = people;
        keep(Integer.MAX_VALUE);
        keep(1);
        journal = Files.readAllLines(folder.resolve("journal.txt"));
        hall = Files.readAllLines(folder.resolve("hall-of-fame.txt"));
    }

    /**
     * Prints the median seconds of each command at each size.
     *
     * @param args the terminal's jar, the number of people, and numbers of matches
     * @throws IOException if a journal cannot be written
     * @throws InterruptedException if the wait for a command is interrupted
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        JournalCommands bench = new JournalCommands(Integer.parseInt(args[1]));
        for (List<String> command : COMMANDS) {
            System.out.printf(Locale.ROOT, "%-36s", String.join(" ", command));
            for (String matches : Arrays.copyOfRange(args, 2, args.length)) {
                double[] seconds = new double[RUNS];
                for (int run = 0; run < RUNS; run++) {
                    bench.fill(Integer.parseInt(matches));
                    seconds[run] = bench.time(args[0], command);
                }
                Arrays.sort(seconds);
                System.out.printf(Locale.ROOT, "%8.2f", seconds[RUNS / 2]);
            }
            System.out.println();
        }
        Folders.remove(bench.folder);
    }

    private void keep(int mostRounds) {
        Setup setup = Setup.of("classic").with(Setup.Part.LENGTH, "rounds:9");
        List<Shape> shapes = setup.game().choices();
        Sitting sitting = Host.open(setup, Records.in(folder)).seat("Ann");
        for (int round = 0; round < mostRounds && !sitting.isOver(); round++) {
            sitting.play(shapes.get(round % shapes.size()));
        }
        sitting.quit();
        sitting.keep();
    }

    private void fill(int matches) throws IOException {
        try (Writer rows = Files.newBufferedWriter(folder.resolve("journal.txt"));
                Writer games = Files.newBufferedWriter(folder.resolve("hall-of-fame.txt"))) {
            rows.write(journal.get(0) + "\n");
            games.write(hall.get(0) + "\n");
            String id = journal.get(1).split("\t", -1)[1];
            for (long match = 0; match < matches; match++) {
                String row = journal.get(1).replace(id, HexFormat.of().toHexDigits(match));
                rows.write(copy(row, match));
                games.write(copy(hall.get(1), match));
            }
            rows.write(journal.get(2) + "\n");
        }
    }

    private String copy(String line, long match) {
        String fields = line.substring(line.indexOf('\t') + 1).replace("\tAnn\t", "\tPerson " + match % people + "\t");
        CRC32 crc = new CRC32();
        crc.update(fields.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue()) + "\t" + fields + "\n";
    }

    private double time(String jar, List<String> command) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx64m", "-jar", jar));
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("SPS_HOME", folder.toString());
        long start = System.nanoTime();
        Process sps = builder.start();
        sps.getOutputStream().close();
        String complaints = new String(sps.getErrorStream().readAllBytes(), UTF_8);
        if (sps.waitFor() != 0 || !complaints.isEmpty()) {
            throw new IllegalStateException(command + ": " + complaints);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
