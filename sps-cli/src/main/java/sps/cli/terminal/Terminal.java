package sps.cli.terminal;

import java.util.Map;
import sps.core.host.Records;
import sps.core.host.Typed;

/** All that a command may touch, so that a test can stand in for it. */
public record Terminal(
        Input in, Output out, Output err, boolean unicode, Map<String, String> environment, Records records) {

    /** Says whether escape sequences sent to a stream will be obeyed, rather than shown or stored. */
    public boolean obeysEscapes(Output stream) {
        boolean oldWindowsConsole =
                "Windows_NT".equals(environment.get("OS")) && !environment.containsKey("WT_SESSION");
        return stream.isTerminal() && !"dumb".equals(environment.get("TERM")) && !oldWindowsConsole;
    }

    /** Writes one line to standard error, after whatever standard output still holds. It never throws. */
    public synchronized void warn(String message) {
        out.tryFlush();
        err.tryPrintln("sps: " + Typed.visible(message));
    }
}
