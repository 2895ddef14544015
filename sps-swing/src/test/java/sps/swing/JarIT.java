package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JarIT {
    @TempDir
    Path home;

    private Jars.Run gui(String... args) throws Exception {
        List<String> command = Jars.command(Jars.WINDOW, args);
        if (OS.WINDOWS.isCurrentOs() || OS.MAC.isCurrentOs()) {
            // These have a display whatever DISPLAY says.
            command.add(1, "-Djava.awt.headless=true");
        }
        return Jars.run(home, "", command);
    }

    @Test
    void withoutADisplayOneLinePointsToTheTerminal() throws Exception {
        Jars.Run run = gui();
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains("no display", "terminal");
    }

    @Test
    void helpHasAnExampleAndNeedsNoDisplay() throws Exception {
        Jars.Run run = gui("--help");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Examples:", "sps gui --game", "--no-animation");
        assertThat(run.out().lines()).allMatch(line -> line.length() <= 80);
    }

    @Test
    void theLaunchersWordIsPassedOverAndValuesAreTrimmed() throws Exception {
        assertThat(gui("gui", "--rules", " well", "--theme", " dark").err()).contains("no display");
        assertThat(gui("--name", "gui", "--no-animation", "gui", "--seed", "1").err())
                .contains("no display");
    }

    @Test
    @Tag("window")
    void aMissingScreenReaderBridgeGetsOneLineOfAdvice() throws Exception {
        List<String> command = Jars.command(Jars.WINDOW);
        command.add(1, "-Djavax.accessibility.assistive_technologies=org.example.Bridge");
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*OPTIONS"));
        builder.environment().put("SPS_HOME", home.toString());
        Process window = builder.start();
        assertThat(window.errorReader().lines())
                .singleElement()
                .asString()
                .contains("org.example.Bridge", "screen-reader bridge");
        assertThat(window.waitFor()).isOne();
    }

    @Test
    void theVersionComesFromTheJar() throws Exception {
        assertThat(gui("--version").out().strip()).matches("sps \\d+\\.\\d+\\.\\d+.*");
    }

    @Test
    void aMistypedOptionExitsWithTwoAndASuggestion() throws Exception {
        Jars.Run run = gui("--oponent", "uniform");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("Did you mean --opponent?");
    }
}
