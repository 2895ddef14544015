package sps.cli.terminal;

import java.io.IOException;
import java.io.Writer;

/**
 * An output that is a real terminal. If the terminal goes away, the input ends and the rest is dropped, so that a game
 * finishes and is stored in the usual way.
 */
final class Screen extends Writer {
    /** Asking can cost milliseconds, and a window is seldom resized. */
    private static final long WIDTH_LASTS_NANOS = 1_000_000_000;

    private final Device device;
    private final int descriptor;
    private final Writer writer;
    private final Input in;
    private final boolean obeysEscapes;
    private int columns;
    private long widthExpires = System.nanoTime();

    Screen(Device device, int descriptor, Input in) {
        this.device = device;
        this.descriptor = descriptor;
        this.writer = device.screen(descriptor);
        this.in = in;
        this.obeysEscapes = device.enableEscapes(descriptor);
    }

    boolean obeysEscapes() {
        return obeysEscapes;
    }

    /** Returns the width, or 0 if the terminal does not tell. */
    synchronized int columns() {
        if (System.nanoTime() - widthExpires >= 0) {
            columns = device.columns(descriptor);
            widthExpires = System.nanoTime() + WIDTH_LASTS_NANOS;
        }
        return columns;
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
