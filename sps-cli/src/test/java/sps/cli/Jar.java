package sps.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts the packaged jar as a real process, with a home folder of the test's own. */
public final class Jar {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final List<String> HEARING_CTRL_C = hearingCtrlC();

    private static final Path SAVED_CLASSES = saveClasses();

    private Jar() {}

    /** As the launcher does, but with the compiler's classes too. It saves a third of every start. */
    private static Path saveClasses() {
        try {
            Path folder =
                    Files.createDirectories(Path.of("target", "saved-classes").toAbsolutePath());
            Path list = folder.resolve("list");
            Path saved = folder.resolve("saved.jsa");
            Path bot = Files.writeString(folder.resolve("Bot.java"), """
                    import sps.core.play.*; import sps.core.rules.*;
                    class Bot implements ChoiceSource {
                        public Shape choose(History past) { return past.rules().shape("rock"); }
                    }""");
            Path noInput = Files.writeString(folder.resolve("in"), "");
            List<String> listing = List.of("-XX:DumpLoadedClassList=" + list);
            run(java(folder, listing, "tournament", "java:" + bot, "uniform", "--rounds=2", "--format=csv"), noInput);
            List<String> dumping =
                    List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + saved);
            run(java(folder, dumping), noInput);
            return saved;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A build started in the background ignores Ctrl-C, and so would its children. GNU env can undo that. */
    private static List<String> hearingCtrlC() {
        try {
            boolean works = new ProcessBuilder("env", "--default-signal=INT,HUP", "true")
                            .start()
                            .waitFor()
                    == 0;
            return works ? List.of("env", "--default-signal=INT,HUP") : List.of();
        } catch (IOException | InterruptedException noSuchEnv) {
            return List.of();
        }
    }

    public static ProcessBuilder command(Path home, List<String> javaOptions, String... args) {
        // Java does without a file that is missing or does not fit, and would say so on standard output.
        List<String> options = new ArrayList<>(List.of("-XX:SharedArchiveFile=" + SAVED_CLASSES, "-Xlog:disable"));
        options.addAll(javaOptions);
        return java(home, options, args);
    }

    private static ProcessBuilder java(Path home, List<String> javaOptions, String... args) {
        List<String> command = new ArrayList<>(HEARING_CTRL_C);
        command.addAll(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(javaOptions);
        command.addAll(List.of(
                "-jar", Path.of("target", "sps-cli.jar").toAbsolutePath().toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("SPS_HOME", home.toString());
        // Java announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    public static Result run(Path home, String input, String... args) throws IOException, InterruptedException {
        return run(command(home, List.of(), args), Files.writeString(Files.createTempFile(home, "in", ""), input));
    }

    /**
     * The streams are files, so nothing can block on a full pipe. They are outside the test's folder, which could not be
     * deleted under Wine while they stay open for a moment after the process has ended.
     */
    public static Result run(ProcessBuilder command, Path input) throws IOException, InterruptedException {
        Path streams = Files.createTempDirectory(Files.createDirectories(Path.of("target", "streams")), "run");
        Path in = Files.copy(input, streams.resolve("in"));
        Path out = streams.resolve("out");
        Path err = streams.resolve("err");
        Stream.of(streams, in, out, err).forEach(path -> path.toFile().deleteOnExit());
        int status = await(command.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start());
        return new Result(status, Files.readString(out), Files.readString(err));
    }

    /** The limit only stops a hang from blocking the build. */
    public static int await(Process process) throws InterruptedException {
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the process ended")
                    .isTrue();
            return process.exitValue();
        } finally {
            if (process.isAlive()) {
                process.destroyForcibly();
            }
        }
    }

    public static String readUntil(InputStream stream, String ending) throws IOException {
        StringBuilder seen = new StringBuilder();
        while (!seen.toString().endsWith(ending)) {
            byte[] next = stream.readNBytes(1);
            assertThat(next).as("output before '%s', after: %s", ending, seen).isNotEmpty();
            seen.append(new String(next, UTF_8));
        }
        return seen.toString();
    }

    public static void pressCtrlC(Process process) throws IOException, InterruptedException {
        signal(process, "INT");
    }

    public static void signal(Process process, String signal) throws IOException, InterruptedException {
        assertThat(await(new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid()).start()))
                .isZero();
    }
}
