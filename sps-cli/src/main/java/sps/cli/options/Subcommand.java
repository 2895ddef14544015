package sps.cli.options;

import java.io.IOException;
import sps.cli.terminal.Terminal;
import sps.options.HelpLayout;

/** A command of {@code sps}. */
public abstract class Subcommand extends HelpLayout {
    /**
     * Works on a terminal, and returns the exit status.
     *
     * @throws IOException only if standard output cannot be written
     */
    public abstract int run(Terminal terminal) throws IOException;
}
