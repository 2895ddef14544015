package sps.cli.options;

import java.io.IOException;
import picocli.CommandLine.Option;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Look;
import sps.cli.terminal.Terminal;
import sps.options.HelpLayout;

/** A command of {@code sps} that draws, with the options for how it looks. */
public abstract class Subcommand extends HelpLayout {
    /** The values of {@code --color}. */
    public enum When {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            order = 1,
            description = "auto (the default), always or never. Auto is off in a pipe and under NO_COLOR.")
    When colour = When.AUTO;

    @Option(names = "--plain", order = 2, description = "Sentences only, for screen readers.")
    boolean plain;

    /**
     * Works on a terminal, and returns the exit status.
     *
     * @throws IOException if the records cannot be read or changed, with a message for the player
     */
    public final int run(Terminal terminal) throws IOException {
        boolean escapes = terminal.obeysEscapes(terminal.out());
        String noColour = terminal.environment().getOrDefault("NO_COLOR", "");
        boolean coloured = colour == When.ALWAYS || (colour == When.AUTO && escapes && noColour.isEmpty());
        boolean animated = escapes && terminal.in().isTerminal() && !plain;
        Look look = new Look(coloured, terminal.unicode(), plain, animated, () -> terminal.columns(terminal.out()));
        return run(terminal, new Dialogue(terminal, terminal.out(), look));
    }

    /** Does the command's work, on a screen that has the look that was asked for. */
    protected abstract int run(Terminal terminal, Dialogue screen) throws IOException;
}
