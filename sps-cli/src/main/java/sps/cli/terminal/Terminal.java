package sps.cli.terminal;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sps.core.host.Records;
import sps.core.host.Roster;
import sps.core.host.Typed;
import sps.core.records.NamedRules;

/** All that a command may touch, so that a test can stand in for it. */
public record Terminal(
        Input in, Output out, Output err, boolean unicode, Map<String, String> environment, Records records) {
    private static final int USUAL_COLUMNS = 80;

    /** Says whether escape sequences sent to a stream will be obeyed, rather than shown or stored. */
    public boolean obeysEscapes(Output stream) {
        return stream.obeysEscapes() && !"dumb".equals(environment.get("TERM"));
    }

    /** Returns a terminal's width as it is now, unless {@code COLUMNS} overrules it, and 80 for a pipe or a file. */
    public int columns(Output stream) {
        if (!stream.isTerminal()) {
            return USUAL_COLUMNS;
        }
        String wanted = environment.get("COLUMNS");
        boolean isOverruled = wanted != null && wanted.matches("[1-9][0-9]{0,3}");
        int columns = isOverruled ? Integer.parseInt(wanted) : stream.columns().get();
        return columns > 0 ? columns : USUAL_COLUMNS;
    }

    /** Breaks the lines of a message between words, where a narrow screen would break them anywhere. */
    public String fitted(String text, Output stream) {
        int room = columns(stream) - 1;
        if (room >= Text.COLUMNS) {
            return text;
        }
        return Splitter.on('\n')
                .splitToStream(text)
                .flatMap(line -> Text.width(line) <= room
                        ? Stream.of(line)
                        : Text.wrap(line.strip().replaceAll(" {3,}", "  "), Math.max(Look.NARROWEST, room)).stream())
                .collect(Collectors.joining("\n"));
    }

    /** Reads the players' records, and warns of what is damaged. */
    public Roster roster() throws IOException {
        Roster roster = records.roster();
        roster.warnings().forEach(this::warn);
        return roster;
    }

    /** Opens a rule table, and asks first if its reading is a guess. */
    public NamedRules table(String nameOrFile) {
        return GuessQuestion.open(nameOrFile, this);
    }

    /** Writes one line to standard error, after whatever standard output still holds. It never throws. */
    public synchronized void warn(String message) {
        out.tryFlush("");
        err.tryFlush(fitted("sps: " + Typed.visible(message), err) + "\n");
    }
}
