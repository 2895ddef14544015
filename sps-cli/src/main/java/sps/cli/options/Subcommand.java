package sps.cli.options;

import java.io.IOException;
import sps.options.HelpLayout;

/** A command of {@code sps}. */
public abstract class Subcommand extends HelpLayout {
    /**
     * Returns the exit status.
     *
     * @throws IOException only if standard output cannot be written
     */
    public abstract int run() throws IOException;
}
