package sps.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Map;
import sps.cli.terminal.Device;
import sps.cli.terminal.Input;
import sps.cli.terminal.Output;
import sps.cli.terminal.Terminal;
import sps.core.host.Host;
import sps.core.host.Setup;

/** The usual starts, played to nobody, from which the launcher learns what classes to save for the real ones. */
final class Rehearsal {
    private static final List<String> COMMAND_LINES = List.of(
            "--no-save --opponent champion",
            "--no-save --game quick",
            "play --no-save --game menu",
            "scores",
            "tournament champion markov --matches 2 --rounds 2",
            "--help");

    private Rehearsal() {}

    static void play(Terminal real) {
        Device.here().rehearse(real.in());
        Output nobody = new Output(OutputStream.nullOutputStream(), UTF_8, true);
        for (String line : COMMAND_LINES) {
            Input keys =
                    new Input(Channels.newChannel(new ByteArrayInputStream("p\np\n".getBytes(UTF_8))), UTF_8, false);
            Commands.run(
                    List.of(line.split(" ", -1)), new Terminal(keys, nobody, nobody, true, Map.of(), real.records()));
        }
        // A game that is kept also looks for its player's name. That writes nothing.
        Host.open(Setup.of("classic"), real.records()).seat("Ann");
    }
}
