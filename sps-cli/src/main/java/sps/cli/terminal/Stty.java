package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.Optional;
import org.jline.utils.Signals;

/** Asks and sets a Unix terminal through {@code stty}, which starts sooner than a native library loads. */
final class Stty implements Input.Hidden {
    private static final String CTRL_Z = "TSTP";

    private final String settingsBefore;
    private boolean closed;

    private Stty(String settingsBefore) {
        this.settingsBefore = settingsBefore;
    }

    /** Returns the width of the terminal on a descriptor, or 0. */
    static int columns(int descriptor) {
        String size = run("stty size <&" + descriptor, descriptor).orElse("");
        try {
            return Integer.parseInt(size.substring(size.indexOf(' ') + 1));
        } catch (NumberFormatException noAnswer) {
            return 0;
        }
    }

    static Input.Hidden hideTyping() {
        Stty hidden = new Stty(run("stty -g", 1).orElseThrow(Stty::cannotHide));
        if (!hidden.hide()) {
            hidden.close();
            throw cannotHide();
        }
        return hidden;
    }

    private static Failure cannotHide() {
        return new Failure("Cannot hide what is typed: 'stty' does not work on this terminal.");
    }

    private boolean hide() {
        Signals.register(CTRL_Z, this::suspend);
        return run("stty -echo -echonl", 1).isPresent();
    }

    private void restore() {
        run("stty '" + settingsBefore + "'", 1);
        Signals.registerDefault(CTRL_Z);
    }

    /** The shell gets its terminal back as it was. The second line returns only once the game is resumed. */
    private synchronized void suspend() {
        restore();
        run("kill -" + CTRL_Z + " " + ProcessHandle.current().pid(), 1);
        if (!closed) {
            hide();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        restore();
    }

    /**
     * Returns what a command printed, if it succeeded. It shares our input and one of our outputs, and answers on the
     * other. It ignores Ctrl-C, which reaches it too.
     */
    private static Optional<String> run(String command, int shared) {
        ProcessBuilder shell = new ProcessBuilder(
                        "/bin/sh", "-c", "trap '' INT; " + command + " >&" + (shared == 1 ? 2 : 1) + " 2>/dev/null")
                .redirectInput(Redirect.INHERIT);
        try {
            Process process = (shared == 1
                            ? shell.redirectOutput(Redirect.INHERIT)
                            : shell.redirectError(Redirect.INHERIT))
                    .start();
            byte[] answer = (shared == 1 ? process.getErrorStream() : process.getInputStream()).readAllBytes();
            return process.waitFor() == 0 ? Optional.of(new String(answer, UTF_8).strip()) : Optional.empty();
        } catch (IOException noShell) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
