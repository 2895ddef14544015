package sps.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.host.Records;
import sps.core.records.HallOfFame;
import sps.core.review.BothSides;
import sps.swing.match.PlayScreen;
import sps.swing.screen.Screen;
import sps.swing.welcome.WelcomeScreen;
import sps.swing.widget.Button;

/** A match is left in one way or program, and finished in another. */
@Tag("window")
class LeavingIT {
    private static final String[] ANN = {
        "--name", "Ann", "--opponent", "champion", "--seed", "11", "--until", "rounds:6"
    };

    @TempDir
    Path home;

    private static void terminal(Path folder, String moves, String... args) throws IOException, InterruptedException {
        Jars.Run run = Jars.run(
                Files.createDirectories(folder),
                String.join("\n", moves.split("")) + "\n",
                Jars.command(Jars.TERMINAL, args));
        assertThat(run.status()).as(run.err()).isZero();
    }

    private static BothSides keptIn(Path folder) throws IOException {
        return Records.in(folder).roster().player("Ann").bothSides();
    }

    private void assertFinishedAsIfPlayedStraightThrough() throws IOException, InterruptedException {
        Path straight = home.resolve("straight");
        terminal(straight, "sspxps", ANN);
        assertThat(keptIn(home)).isEqualTo(keptIn(straight));
        assertThat(Records.in(home).roster().unfinished()).isEmpty();
        assertThat(HallOfFame.in(home).read().boards().get(0).entries()).hasSize(1);
    }

    @Test
    void aMatchLeftInTheTerminalIsFinishedInTheWindow() throws Exception {
        terminal(home, "sspq", ANN);
        try (Player player = new Player(home)) {
            player.sees("Ann against Champion")
                    .click("Continue")
                    .sees("Round 4")
                    .type("xps")
                    .sees("Final score");
        }
        assertFinishedAsIfPlayedStraightThrough();
    }

    @Test
    void aMatchLeftByClosingTheWindowIsFinishedInTheTerminal() throws Exception {
        try (Player player = new Player(home, ANN)) {
            player.play().type("ssp").sees("Round 3");
        }
        terminal(home, "xps", "resume");
        assertFinishedAsIfPlayedStraightThrough();
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143", "HUP, 129"})
    @EnabledOnOs(OS.LINUX)
    @Timeout(120)
    void aSignalKeepsTheMatch(String signal, int status) throws Exception {
        // A build that runs in the background would hand its child a signal to ignore.
        List<String> command = new ArrayList<>(List.of(
                "env",
                "--default-signal",
                Jars.JAVA,
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                MidMatch.class.getName()));
        command.addAll(List.of(ANN));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("SPS_HOME", home.toString());
        Process window = builder.start();
        try {
            assertThat(window.inputReader(UTF_8).readLine()).isEqualTo("played");
            new ProcessBuilder("sh", "-c", "kill -" + signal + " " + window.pid())
                    .start()
                    .waitFor();
            assertThat(window.waitFor()).isEqualTo(status);
        } finally {
            window.destroyForcibly();
        }
        assertThat(Records.in(home).roster().unfinished().orElseThrow().score().rounds())
                .isEqualTo(3);
    }

    /** The real program, which plays three rounds by itself and says so. */
    public static final class MidMatch {
        private MidMatch() {}

        public static void main(String[] args) throws InterruptedException {
            Main.main(args);
            onceShown(
                    WelcomeScreen.class,
                    content -> Parts.named(content, Button.class, "Play").doClick(0));
            onceShown(
                    PlayScreen.class,
                    content -> List.of("s", "s", "p")
                            .forEach(key -> content.front().key(key, "")));
            System.out.println("played");
        }

        private static void onceShown(Class<? extends Screen> screen, Consumer<WindowContent> act)
                throws InterruptedException {
            while (!Player.look(() -> {
                Optional<WindowContent> shown = Stream.of(Frame.getFrames())
                        .flatMap(frame -> Parts.visible(frame, WindowContent.class).stream())
                        .filter(content -> screen.isInstance(content.front()))
                        .findFirst();
                shown.ifPresent(act);
                return shown.isPresent();
            })) {
                Thread.sleep(20);
            }
        }
    }
}
