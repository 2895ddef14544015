package sps.cli.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sps.cli.terminal.Input;
import sps.cli.terminal.Look;
import sps.cli.terminal.Output;
import sps.cli.terminal.Terminal;
import sps.core.host.Records;

class ProgressBarTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Map<String, String> environment = new HashMap<>();
    private long seconds;

    private ProgressBar bar(boolean onScreen, boolean plain) {
        Terminal terminal = new Terminal(
                new Input(Channels.newChannel(InputStream.nullInputStream()), UTF_8, false),
                new Output(OutputStream.nullOutputStream(), UTF_8, false),
                new Output(err, UTF_8, onScreen),
                false,
                environment,
                Records.inDataFolder());
        return new ProgressBar(
                terminal, new Look(false, false, plain, false, () -> 80), () -> seconds * 1_000_000_000L);
    }

    @Test
    void showsTheShareAndTheTimeLeftAndMakesWayForMessages() {
        ProgressBar bar = bar(true, false);
        seconds = 10;
        bar.show(25, 100);
        bar.warn("Oh.");
        seconds = 600;
        bar.show(50, 100);
        bar.close();
        assertThat(err.toString(UTF_8).replace("\r\033[K", "|"))
                .isEqualTo("|######.................. 25%  25 of 100 matches, 30 s left\r|sps: Oh.\n"
                        + "|############............ 50%  50 of 100 matches, 10 min left\r|");
    }

    @Test
    void givesUpItsCellsOnANarrowScreen() {
        environment.put("COLUMNS", "40");
        ProgressBar bar = bar(true, false);
        seconds = 10;
        bar.show(25, 100);
        assertThat(err.toString(UTF_8)).isEqualTo("\r\033[K25%  25 of 100 matches, 30 s left\r");
    }

    @Test
    void staysOutOfPipesAndScreenReaders() {
        try (ProgressBar piped = bar(false, false);
                ProgressBar spoken = bar(true, true)) {
            seconds = 10;
            piped.show(1, 2);
            spoken.show(1, 2);
        }
        assertThat(err.size()).isZero();
    }
}
