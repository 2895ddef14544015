package sps.cli.terminal;

import java.io.Writer;

/** What an operating system says about the standard streams, which are numbered 0, 1 and 2. */
interface Device {
    boolean isTerminal(int descriptor);

    /** Readies a terminal for escape sequences, and says whether it will obey them. */
    default boolean enableEscapes(int descriptor) {
        return true;
    }

    /** Returns a terminal's width, or 0 if it does not tell. */
    int columns(int descriptor);

    /** Says whether the screen shows more than ASCII. */
    boolean showsUnicode();

    /** Opens an output that is a terminal. */
    Writer screen(int descriptor);

    /** Opens standard input. */
    Input input();
}
