package sps.cli.terminal;

import static java.lang.ProcessBuilder.Redirect.PIPE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jline.utils.Signals;

/** Asks and sets a Unix terminal through {@code stty}, which starts sooner than a native library loads. */
final class Stty {
    private static final String CTRL_Z = "TSTP";

    private static final String FG = "CONT";

    /** In the background, the settings would be those of the shell's line editor. So the job stops until fg. */
    private static final String AWAIT_FOREGROUND = "for try in 1 2 3 4 5 6 7 8 9; do"
            + " set -- $(ps -o pgid= -o tpgid= -p $$ 2>/dev/null);"
            + " [ ${2:-0} -gt 0 ] && [ $1 != $2 ] || break; kill -TTOU 0; done; ";

    /** Under a script, the shell takes the terminal back as soon as the script stops, and does not wait for us. */
    private final boolean leadsItsJob =
            run("kill -0 -" + ProcessHandle.current().pid(), 1).isPresent();

    private boolean echoed;
    private boolean closed;

    private Stty() {}

    static boolean isTerminal(int descriptor) {
        // Only the last command's output is redirected.
        return run("test -t " + descriptor + " && :", Math.max(1, descriptor)).isPresent();
    }

    /** Returns the width of the terminal on a descriptor, or 0. */
    static int columns(int descriptor) {
        // Given "size", the stty of uutils writes back the settings that it read, and so can undo a later change.
        return columnsIn(
                run("LC_ALL=C LANG=C stty -a <&" + descriptor, descriptor).orElse(""));
    }

    /** Linux says "columns 80;", and macOS "80 columns;". */
    static int columnsIn(String settings) {
        for (String setting : settings.split(";", -1)) {
            if (setting.contains("columns")) {
                return Integer.parseInt("0" + setting.replaceAll("\\D", ""));
            }
        }
        return 0;
    }

    static Runnable hideTyping() {
        Stty hidden = new Stty();
        if (!hidden.hide()) {
            hidden.close();
            throw new Failure("Cannot hide what is typed: 'stty' does not work on this terminal.");
        }
        return hidden::close;
    }

    /** Only the echo is switched, since the stty of uutils refuses the settings that its own {@code -g} prints. */
    private synchronized boolean hide() {
        if (closed) {
            return false;
        }
        if (leadsItsJob) {
            Signals.register(CTRL_Z, this::suspend);
        }
        Signals.register(FG, this::hide);
        Optional<String> before = run(AWAIT_FOREGROUND + "{ stty -a && stty -echo; }", 1);
        echoed |= before.isPresent() && !List.of(before.get().split("\\s", -1)).contains("-echo");
        return before.isPresent();
    }

    private void restore() {
        if (echoed) {
            run(AWAIT_FOREGROUND + "stty echo", 1);
        }
        Signals.registerDefault(CTRL_Z);
        Signals.registerDefault(FG);
    }

    /** The shell gets its terminal back as it was. The second line returns only once the game is resumed. */
    private synchronized void suspend() {
        restore();
        run("kill -" + CTRL_Z + " " + ProcessHandle.current().pid(), 1);
        hide();
    }

    private synchronized void close() {
        closed = true;
        restore();
    }

    /**
     * Returns what a command printed, if it succeeded. It shares our input and one of our outputs, and answers on the
     * other. It ignores Ctrl-C, which reaches it too.
     */
    private static Optional<String> run(String command, int shared) {
        String script = "trap '' INT; " + command + " >&" + (shared == 1 ? 2 : 1) + " 2>/dev/null";
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", script).inheritIO();
        try {
            Process process = (shared == 1 ? shell.redirectError(PIPE) : shell.redirectOutput(PIPE)).start();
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
