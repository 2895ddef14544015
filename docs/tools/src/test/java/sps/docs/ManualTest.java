package sps.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sps.core.game.Game;

class ManualTest {
    /** A program, and the text block straight after it, if any, which is what it must print. */
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\n(.*?)```\n(?:\n```text\n(.*?)```)?", Pattern.DOTALL);

    /** The first, which is the one that {@code java Example.java} would start. */
    private static final Pattern MAIN_CLASS = Pattern.compile("(?m)^(?:public |final )*class (\\w+)");

    private static final Pattern LOCAL_LINK = Pattern.compile("(?:]\\(|src=\")(?!https?:)([^)\"#]+)");

    @TempDir
    Path scratch;

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of(".."))) {
            Stream<Path> others = Stream.of(Path.of("../../README.md"), Path.of("../../examples/README.md"));
            return Stream.concat(
                            others,
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @TestFactory
    List<DynamicTest> everyJavaExampleCompilesAndRuns() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            EXAMPLE.matcher(Files.readString(page))
                    .results()
                    .forEach(example ->
                            tests.add(dynamicTest(page.getFileName() + " at " + example.start(), () -> run(example))));
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private void run(MatchResult example) throws Exception {
        Path folder = Files.createTempDirectory(scratch, "example");
        Path output = folder.resolve("output");
        String engine = Path.of(Game.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        String main = MAIN_CLASS
                .matcher(example.group(1))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Path source = Files.writeString(folder.resolve(main + ".java"), example.group(1));
        ByteArrayOutputStream faults = new ByteArrayOutputStream();
        int compiled = ToolProvider.getSystemJavaCompiler()
                .run(null, faults, faults, "-encoding", "UTF-8", "-cp", engine, source.toString());
        assertThat(compiled).as(faults.toString()).isZero();

        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        engine + File.pathSeparator + folder,
                        main)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        command.environment().put("SPS_HOME", folder.toString());
        command.environment().keySet().removeIf(name -> name.contains("JAVA") && name.endsWith("OPTIONS"));
        Process program = command.start();
        program.getOutputStream().close();
        try {
            assertThat(program.waitFor(3, TimeUnit.MINUTES))
                    .as("the example ended")
                    .isTrue();
        } finally {
            program.destroyForcibly();
        }
        String printed = Files.readString(output);
        assertThat(program.exitValue()).as(printed).isZero();
        if (example.group(2) != null) {
            assertThat(printed).isEqualToNormalizingNewlines(example.group(2));
        }
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            LOCAL_LINK
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link ->
                            assertThat(page.resolveSibling(link.group(1))).exists());
        }
    }
}
