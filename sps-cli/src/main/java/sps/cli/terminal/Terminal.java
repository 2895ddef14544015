package sps.cli.terminal;

import java.util.Map;
import sps.core.host.Records;
import sps.core.host.Typed;

/** All that a command may touch, so that a test can stand in for it. */
public record Terminal(
        Input in, Output out, Output err, boolean unicode, Map<String, String> environment, Records records) {
    private static final int USUAL_COLUMNS = 80;

    /** Says whether escape sequences sent to a stream will be obeyed, rather than shown or stored. */
    public boolean obeysEscapes(Output stream) {
        return stream.obeysEscapes() && !"dumb".equals(environment.get("TERM"));
    }

    /** Returns the width of standard output, as {@link #columns(Output)} does. */
    public int columns() {
        return columns(out);
    }

    /** Returns a terminal's width as it is now, unless {@code COLUMNS} overrules it, and 80 for a pipe or a file. */
    public int columns(Output stream) {
        if (!stream.isTerminal()) {
            return USUAL_COLUMNS;
        }
        String wanted = environment.get("COLUMNS");
        int columns = wanted != null && wanted.matches("[1-9][0-9]{0,3}") ? Integer.parseInt(wanted) : stream.columns();
        return columns > 0 ? columns : USUAL_COLUMNS;
    }

    /** Writes one line to standard error, after whatever standard output still holds. It never throws. */
    public synchronized void warn(String message) {
        out.tryFlush();
        err.tryPrintln("sps: " + Typed.visible(message));
    }
}
