package sps.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** A real program for exec:, which behaves as its first argument says and leaves its process id in a folder. */
final class ExecBot {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Map<String, String> SAYINGS =
            Map.of("eager", "scissors\n", "stammers", "paper\nscissors\n", "reflects", "paper\n# Well played.\n");

    private final String manner;
    private final Path folder;
    private List<String> shapes = List.of();
    private Random dice = new Random(0);
    private int moves;

    private ExecBot(String manner, Path folder) {
        this.manner = manner;
        this.folder = folder;
    }

    static List<String> command(String manner, Path folder) {
        String classes = Path.of("target", "test-classes").toAbsolutePath().toString();
        return List.of(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-cp",
                classes,
                ExecBot.class.getName(),
                manner,
                folder.toString());
    }

    static String spec(String manner, Path folder) {
        // Single quotes, because Java on Windows does not pass double ones on inside an argument.
        return "bot=exec:'" + String.join("' '", command(manner, folder)) + "'";
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        ExecBot bot = new ExecBot(args[0], Path.of(args[1]));
        bot.sign(ProcessHandle.current());
        bot.run();
    }

    private void sign(ProcessHandle process) throws IOException {
        Files.write(folder.resolve(process.pid() + ".pid"), new byte[0]);
    }

    private void run() throws IOException, InterruptedException {
        switch (manner) {
            case "asleep" -> sleep();
            case "eager" -> System.out.println("paper");
            case "deaf" -> repeat("rock\n");
            case "parent", "parent-crash", "parent-stall" -> startChild();
            case "emigrant" -> {
                List<String> words = new ArrayList<>(List.of("setsid"));
                words.addAll(command("asleep", folder));
                sign(new ProcessBuilder(words).start().toHandle());
            }
            case "deserter" -> {
                startChild();
                System.exit(4);
            }
            default -> {}
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            note(line);
            List<String> words = List.of(line.split(" "));
            switch (words.get(0)) {
                case "shapes" -> shapes = words.subList(1, words.size());
                case "new" -> dice = new Random(Integer.parseInt(words.get(2)));
                case "move" -> move();
                default -> {}
            }
        }
        note("(end of input)");
        if (manner.equals("lingers")) {
            sleep();
        }
    }

    private void startChild() throws IOException {
        sign(new ProcessBuilder(command("asleep", folder)).inheritIO().start().toHandle());
    }

    private void note(String line) throws IOException {
        if (manner.equals("diarist")) {
            Files.writeString(
                    folder.resolve("heard"), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }

    /** The first answer is always good, so that a short timeout never has to cover the start of a JVM. */
    private void move() throws IOException, InterruptedException {
        if (manner.equals("dice")) {
            System.out.println(shapes.get(dice.nextInt(shapes.size())).toUpperCase(Locale.ROOT));
            return;
        }
        if (SAYINGS.containsKey(manner)) {
            System.out.print(SAYINGS.get(manner));
            return;
        }
        if (manner.equals("reloads")) {
            Thread.sleep(600);
        }
        if (++moves == 2) {
            misbehave();
        }
        System.out.print("paper\r\n");
        System.out.flush();
    }

    private void misbehave() throws IOException, InterruptedException {
        switch (manner) {
            case "crash", "parent-crash" -> System.exit(3);
            case "stall", "parent-stall" -> {
                Files.write(folder.resolve("stalled"), new byte[0]);
                sleep();
            }
            case "babble" -> repeat("rock");
            case "mutter" -> repeat("# thinking\n");
            case "nonsense" -> System.out.println("\u001b[2Jrocket");
            case "chatty" -> System.out.println("# " + "long ".repeat(100_000));
            case "flood" -> System.err.print("noise\n".repeat(1_000_000));
            default -> {}
        }
    }

    private static void repeat(String text) {
        while (!System.out.checkError()) {
            System.out.print(text.repeat(100));
        }
    }

    /** Longer than any test waits, but not for ever, in case one fails. */
    private static void sleep() throws InterruptedException {
        Thread.sleep(600_000);
        System.exit(0);
    }
}
