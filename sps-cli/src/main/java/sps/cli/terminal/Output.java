package sps.cli.terminal;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.function.Supplier;

/**
 * A buffered output stream that throws {@link UncheckedIOException} when nobody is listening any more.
 *
 * @param writer for libraries that write CSV or JSON; they must not close it
 * @param isTerminal whether a person is watching, and not a pipe or a file
 * @param obeysEscapes whether the device takes escape sequences
 * @param columns the device's width, or 0 if it does not tell
 */
public record Output(BufferedWriter writer, boolean isTerminal, boolean obeysEscapes, Supplier<Integer> columns) {
    /** Writes to a stream, which is never closed. */
    public Output(OutputStream stream, Charset charset, boolean isTerminal) {
        this(new BufferedWriter(new OutputStreamWriter(stream, charset)), isTerminal, isTerminal, () -> 0);
    }

    /** Writes text as it is. */
    public void print(String text) {
        try {
            writer.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a line. */
    public void println(String line) {
        print(line + "\n");
    }

    /** Writes an empty line. */
    public void println() {
        print("\n");
    }

    /** Sends on what is buffered. */
    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Flushes, and ignores a failure. */
    public void tryFlush() {
        tryWrite("");
    }

    /** For last words, when there is nowhere left to report a failure. */
    void tryWrite(String text) {
        try {
            writer.write(text);
            writer.flush();
        } catch (IOException unreportable) {
            // The exit status still tells.
        }
    }
}
