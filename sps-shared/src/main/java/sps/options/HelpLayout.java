package sps.options;

import picocli.CommandLine.Command;

/** Gives a command {@code --help}, {@code --version} and the layout of its help. */
@Command(
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        optionListHeading = "%nOptions:%n",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n")
public abstract class HelpLayout {}
