package sps.swing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts the built jars as a user does. */
final class Jars {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final Path WINDOW = Path.of("target", "sps-swing.jar");
    static final Path TERMINAL = Path.of("..", "sps-cli", "target", "sps-cli.jar");

    record Run(int status, String out, String err) {}

    private Jars() {}

    static List<String> command(Path jar, String... args) {

        List<String> command =
                new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-jar", jar.toString()));
        command.addAll(List.of(args));
        return command;
    }

    /** Runs to the end without a display, with {@code home} as {@code SPS_HOME}. */
    static Run run(Path home, String input, List<String> command) throws IOException, InterruptedException {
        // Not in the test's folder, since Wine keeps them open for a moment after the process has ended.
        Path streams = Files.createTempDirectory(Files.createDirectories(Path.of("target", "streams")), "run");
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(Files.writeString(streams.resolve("in"), input).toFile())
                .redirectOutput(streams.resolve("out").toFile())
                .redirectError(streams.resolve("err").toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("SPS_HOME", home.toString());
        Process process = builder.start();
        try {
            if (!process.waitFor(2, TimeUnit.MINUTES)) {
                throw new AssertionError(command + " did not end");
            }
        } finally {
            process.destroyForcibly();
        }
        return new Run(
                process.exitValue(),
                Files.readString(streams.resolve("out"), UTF_8),
                Files.readString(streams.resolve("err"), UTF_8));
    }
}
