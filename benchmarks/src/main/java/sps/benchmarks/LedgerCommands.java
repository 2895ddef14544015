package sps.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times the terminal's commands on a large data folder, each in a new JVM with a heap of 64 MB. */
public final class LedgerCommands {
    private static final int RUNS = Integer.getInteger("runs", 3);
    private static final String TO_PLAY = "--opponent,script:stone,--until,wins:1,--name,";
    private static final List<String> COMMANDS = List.of(System.getProperty(
                    "commands",
                    String.join(
                            ";",
                            "players",
                            "players,Person 1",
                            "scores",
                            "resume",
                            "players,Person 1,--rename,Bea",
                            "players,Person 1,--forget",
                            "--opponent,rival,--name,Person 1",
                            TO_PLAY + "Person 1",
                            TO_PLAY + "Stranger",
                            "party,Person 1,Person 2,--until,wins:1",
                            "parties"))
            .split(";", -1));

    private LedgerCommands() {}

    /**
     * Prints each command's median seconds under each jar, taking the jars in turn; {@code NaN} if it fails.
     *
     * @param args the numbers of matches, of finished parties and of abandoned ones, and then jars of the terminal game
     * @throws IOException if a folder cannot be written
     * @throws InterruptedException if the wait for a command is interrupted
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        Map<String, Path> folders = new LinkedHashMap<>();
        System.out.printf(Locale.ROOT, "%-64s", "players, on a folder of 2.0.0");
        for (String jar : List.of(args).subList(3, args.length)) {
            Path folder =
                    LargeFolder.write(Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
            folders.put(jar, folder);
            System.out.printf(Locale.ROOT, "%8.2f", time(jar, "players", folder));
        }
        for (String command : COMMANDS) {
            Map<String, List<Double>> seconds = new LinkedHashMap<>();
            for (int run = 0; run < RUNS; run++) {
                for (Map.Entry<String, Path> jar : folders.entrySet()) {
                    Path copy = Folders.copy(jar.getValue());
                    seconds.computeIfAbsent(jar.getKey(), first -> new ArrayList<>())
                            .add(time(jar.getKey(), command, copy));
                    Folders.remove(copy);
                }
            }
            System.out.printf(Locale.ROOT, "%n%-64s", command.replace(',', ' '));
            seconds.values()
                    .forEach(runs -> System.out.printf(
                            Locale.ROOT,
                            "%8.2f",
                            runs.stream().sorted().toList().get(RUNS / 2)));
        }
        System.out.println();
        for (Path folder : folders.values()) {
            Folders.remove(folder);
        }
    }

    /** Whatever asks for moves gets Paper and then Stone. */
    private static double time(String jar, String command, Path folder) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx64m", "-jar", jar));
        words.addAll(List.of(command.split(",", -1)));
        ProcessBuilder builder = new ProcessBuilder(words).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("SPS_HOME", folder.toString());
        long start = System.nanoTime();
        Process sps = builder.start();
        try (OutputStream keys = sps.getOutputStream()) {
            keys.write("p\ns\n".getBytes(UTF_8));
        }
        boolean complained = sps.getErrorStream().readAllBytes().length > 0;
        return sps.waitFor() != 0 || complained ? Double.NaN : (System.nanoTime() - start) / 1e9;
    }
}
