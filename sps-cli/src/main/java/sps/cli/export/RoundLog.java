package sps.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sps.cli.options.Keywords;
import sps.cli.terminal.Failure;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.rules.InvalidInputException;

/** The CSV file of {@code --log}. If the disk fails during play, it says so once and lets play go on. */
public final class RoundLog implements AutoCloseable {
    private static final List<String> COLUMNS = List.of(
            "match", "player", "round", "player_shape", "opponent_shape", "outcome", "player_score", "opponent_score");

    private final File file;
    private final Writer writer;
    private final Consumer<String> warn;
    private boolean failed;

    private RoundLog(File file, Writer writer, Consumer<String> warn) {
        this.file = file;
        this.writer = writer;
        this.warn = warn;
    }

    /** Call this after every other argument has been checked, so that a mistake leaves no file behind. */
    public static RoundLog create(File file, List<String> extraColumns, Consumer<String> warn) {
        if (file.isFile() && file.length() > 0) {
            throw new InvalidInputException("The log " + file + " already holds something. Choose a new file.");
        }
        Writer writer;
        try {
            writer = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file, true), UTF_8));
        } catch (IOException e) {
            throw new InvalidInputException("Cannot write the log " + e.getMessage() + ".");
        }
        List<String> header = new ArrayList<>(COLUMNS);
        header.addAll(extraColumns);
        try {
            Csv.row(writer, header);
            writer.flush();
        } catch (IOException e) {
            throw new Failure("Cannot write the log " + file + ": " + e.getMessage() + ".");
        }
        return new RoundLog(file, writer, warn);
    }

    /** Buffers a row, until {@link #flush()}. */
    public void write(long match, String player, Round round, Score after, List<String> extraCells) {
        List<Object> cells = new ArrayList<>(List.of(
                match,
                player,
                round.number(),
                round.player().id(),
                round.opponent().id(),
                Keywords.of(round.outcome()),
                after.points(),
                after.opponentPoints()));
        cells.addAll(extraCells);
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
        attempt(writer::close);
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
            failed = true;
            warn.accept("The log " + file + " is incomplete from here on: " + e.getMessage() + ".");
        }
    }
}
