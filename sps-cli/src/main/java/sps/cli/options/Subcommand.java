package sps.cli.options;

import java.io.IOException;
import picocli.CommandLine.Command;

/** A command of {@code sps}. Subclasses inherit the help options and the layout of the help. */
@Command(
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        optionListHeading = "%nOptions:%n",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n")
public abstract class Subcommand {
    /**
     * Returns the exit status.
     *
     * @throws IOException only if standard output cannot be written
     */
    public abstract int run() throws IOException;
}
