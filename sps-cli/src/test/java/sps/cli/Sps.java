package sps.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sps.cli.terminal.Input;
import sps.cli.terminal.Output;
import sps.cli.terminal.Terminal;
import sps.core.host.Records;

/** Runs sps in this process, on a pretend pipe or terminal. */
public final class Sps {
    private final Path home;
    private final Map<String, String> environment = new HashMap<>();
    private byte[] input = {};
    private boolean onScreen;
    private boolean unicode = true;

    private Sps(Path home) {
        this.home = home;
    }

    public static Sps in(Path home) {
        return new Sps(home);
    }

    public Sps typing(String... lines) {
        return reading(String.join("\n", lines) + "\n");
    }

    public Sps reading(String text) {
        return reading(text.getBytes(UTF_8));
    }

    public Sps reading(byte[] bytes) {
        input = bytes;
        return this;
    }

    public Sps onScreen() {
        onScreen = true;
        return this;
    }

    public Sps onScreen(int columns) {
        return onScreen().with("COLUMNS", String.valueOf(columns));
    }

    public Sps inAscii() {
        unicode = false;
        return this;
    }

    public Sps with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    public Result run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new Input(Channels.newChannel(new ByteArrayInputStream(input)), UTF_8, onScreen),
                new Output(out, UTF_8, onScreen),
                new Output(err, UTF_8, onScreen),
                unicode,
                environment,
                Records.in(home));
        int status = Commands.run(List.of(args), terminal);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
