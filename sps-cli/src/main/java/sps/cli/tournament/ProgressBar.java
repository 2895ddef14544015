package sps.cli.tournament;

import com.google.common.primitives.Ints;
import java.time.Duration;
import java.util.function.LongSupplier;
import sps.cli.terminal.Look;
import sps.cli.terminal.Terminal;
import sps.cli.terminal.Text;

/** One line on standard error that is drawn over and over, and only on a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final int MOST_CELLS = 24;
    private static final int ROOM_FOR_WORDS = 45;
    private static final String ERASE = "\r\033[K";

    /** A tournament that ends sooner needs no bar, and the time left would be a wild guess. */
    private static final Duration DELAY = Duration.ofMillis(300);

    private final Terminal terminal;
    private final Look look;
    private final LongSupplier nanoClock;
    private final long began;
    private boolean drawn;

    ProgressBar(Terminal terminal, Look look, LongSupplier nanoClock) {
        this.terminal = terminal;
        this.look = look;
        this.nanoClock = nanoClock;
        this.began = nanoClock.getAsLong();
    }

    synchronized void show(long finished, long total) {
        long elapsed = nanoClock.getAsLong() - began;
        if (look.plain() || !terminal.obeysEscapes(terminal.err()) || elapsed < DELAY.toNanos()) {
            return;
        }
        double share = (double) finished / (double) total;
        // A line that wraps cannot be drawn over.
        int room = Math.min(Text.COLUMNS, terminal.columns(terminal.err()) - 1);
        int cells = Ints.constrainToRange(room - ROOM_FOR_WORDS, 0, MOST_CELLS);
        int full = (int) (share * cells);
        String bar = look.glyph("█", "#").repeat(full) + look.glyph("░", ".").repeat(cells - full);
        String left = finished == 0 ? "" : ", " + roughly((double) elapsed / 1e9 * (1 - share) / share) + " left";
        String line = bar + " " + (int) (share * 100) + "%  " + finished + " of " + total + " matches" + left;
        drawn = true;
        // Ends at the left edge, so that a bot's own message overwrites the bar instead of trailing it.
        terminal.err().tryFlush(ERASE + Text.fit(line.strip(), room) + "\r");
    }

    private static String roughly(double seconds) {
        if (seconds < 100) {
            return (long) Math.ceil(seconds) + " s";
        }
        return seconds < 100 * 60 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
    }

    /** Writes a message where the bar was; the next update draws the bar below it. Any thread may. */
    synchronized void warn(String message) {
        close();
        terminal.warn(message);
    }

    @Override
    public synchronized void close() {
        if (drawn) {
            drawn = false;
            terminal.err().tryFlush(ERASE);
        }
    }
}
