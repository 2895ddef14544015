package sps.cli.terminal;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A buffered output stream that throws {@link UncheckedIOException} when nobody is listening any more. */
public final class Output {
    private final Writer writer;
    private final boolean isTerminal;
    private final @Nullable Screen screen;

    /** Writes to a stream, which is never closed. */
    public Output(OutputStream stream, Charset charset, boolean isTerminal) {
        this.writer = new BufferedWriter(new OutputStreamWriter(stream, charset));
        this.isTerminal = isTerminal;
        this.screen = null;
    }

    Output(Screen screen) {
        this.writer = new BufferedWriter(screen);
        this.isTerminal = true;
        this.screen = screen;
    }

    boolean obeysEscapes() {
        return screen == null ? isTerminal : screen.obeysEscapes();
    }

    /** Returns 0 if nothing tells. */
    int columns() {
        return screen == null ? 0 : screen.columns();
    }

    /** Says whether a person is watching, and not a pipe or a file. */
    public boolean isTerminal() {
        return isTerminal;
    }

    /** For libraries that write CSV or JSON; they must not close it. */
    public Writer writer() {
        return writer;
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

    /** For last words, when there is nowhere left to report a failure. */
    void tryPrintln(String line) {
        tryWrite(line + "\n");
    }

    /** Flushes, and ignores a failure. */
    public void tryFlush() {
        tryWrite("");
    }

    private void tryWrite(String text) {
        try {
            writer.write(text);
            writer.flush();
        } catch (IOException unreportable) {
            // The exit status still tells.
        }
    }
}
