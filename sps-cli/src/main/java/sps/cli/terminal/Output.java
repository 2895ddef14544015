package sps.cli.terminal;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A buffered output stream that throws {@link UncheckedIOException} when nobody is listening any more.
 *
 * @param writer for libraries that write CSV or JSON; they must not close it
 * @param isTerminal whether a person is watching, and not a pipe or a file
 * @param obeysEscapes whether the device takes escape sequences
 * @param columns the device's width, or 0 if it does not tell
 * @param keyboard the input beside a real terminal. If that terminal goes away, nothing is thrown: the input ends and
 *     the rest is dropped, so that a game finishes and is stored in the usual way
 */
public record Output(
        Writer writer,
        boolean isTerminal,
        boolean obeysEscapes,
        Supplier<Integer> columns,
        @Nullable Input keyboard) {
    /** Writes to a stream, which is never closed. */
    public Output(OutputStream stream, Charset charset, boolean isTerminal) {
        this(new BufferedWriter(new OutputStreamWriter(stream, charset)), isTerminal, isTerminal, () -> 0, null);
    }

    /** Writes text as it is. */
    public void print(String text) {
        write(text, false);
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
        write("", true);
    }

    /** Sends on what is buffered and some more, when there is nowhere left to report a failure. */
    public void tryFlush(String more) {
        try {
            write(more, true);
        } catch (UncheckedIOException unreportable) {
            // The exit status still tells.
        }
    }

    private void write(String text, boolean atOnce) {
        try {
            writer.write(text);
            if (atOnce) {
                writer.flush();
            }
        } catch (IOException gone) {
            if (keyboard == null) {
                throw new UncheckedIOException(gone);
            }
            keyboard.end();
        }
    }
}
