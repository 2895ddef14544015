package sps.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import sps.cli.terminal.Failure;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.InvalidInputException;
import sps.options.Keywords;

/** The CSV file of {@code --log}. If the disk fails during play, it says so once and lets play go on. */
public final class RoundLog implements AutoCloseable {
    private static final List<String> COLUMNS = List.of(
            "match",
            "player",
            "round",
            "player_shape",
            "opponent_shape",
            "outcome",
            "player_score",
            "opponent_score",
            "opponent",
            "rules");

    private final File file;
    private final OutputStream stream;
    private final Writer writer;
    private final Consumer<String> warn;
    private boolean failed;

    RoundLog(File file, OutputStream stream, Consumer<String> warn) {
        this.stream = stream;
        this.file = file;
        this.writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
        this.warn = warn;
    }

    /** Call this after every other argument has been checked, so that a mistake leaves no file behind. */
    public static RoundLog create(File file, Consumer<String> warn) {
        if (file.isFile() && file.length() > 0) {
            throw new InvalidInputException("The log " + file + " already holds something. Choose a new file.");
        }
        RoundLog log;
        try {
            log = new RoundLog(file, new FileOutputStream(file, true), warn);
        } catch (IOException e) {
            throw new InvalidInputException("Cannot write the log " + e.getMessage() + ".");
        }

        try {
            Csv.row(log.writer, COLUMNS);
            log.writer.flush();
        } catch (IOException e) {
            log.failed = true;
            log.close();
            throw new Failure("Cannot write the log " + file + ": " + e.getMessage() + ".");
        }
        return log;
    }

    /** Buffers a row, until {@link #flush()}. */
    public void write(long match, String player, String opponent, Round round, Score after, String rules) {
        List<Object> cells = List.of(
                match,
                player,
                round.number(),
                round.player().id(),
                round.opponent().id(),
                Keywords.of(round.outcome()),
                after.points(),
                after.opponentPoints(),
                opponent,
                rules);
        attempt(() -> Csv.row(writer, cells));
    }

    /** Sends the buffered rows to the disk. */
    public void flush() {
        attempt(writer::flush);
    }

    /** Says whether any row was lost. */
    public boolean hasFailed() {
        return failed;
    }

    @Override
    public void close() {
        // Not through the writer, which stays open if it cannot write what it holds.
        try (stream) {
            flush();
        } catch (IOException e) {
            fail(e);
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private void attempt(Step step) {
        try {
            if (!failed) {
                step.run();
            }
        } catch (IOException e) {
            fail(e);
        }
    }

    private void fail(IOException cause) {
        if (!failed) {
            failed = true;
            warn.accept("The log " + file + " is incomplete from here on: " + cause.getMessage() + ".");
        }
    }
}
