package sps.cli.terminal;

import java.io.IOException;
import java.io.Writer;

/**
 * An output that is a real terminal. If the terminal goes away, the input ends and the rest is dropped, so that a game
 * finishes and is stored in the usual way.
 */
final class Screen extends Writer {
    private final Writer writer;
    private final Input in;

    Screen(Writer writer, Input in) {
        this.writer = writer;
        this.in = in;
    }

    @Override
    public void write(char[] text, int start, int length) {
        try {
            writer.write(text, start, length);
            writer.flush();
        } catch (IOException gone) {
            in.end();
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
