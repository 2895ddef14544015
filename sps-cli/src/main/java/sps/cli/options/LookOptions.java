package sps.cli.options;

import picocli.CommandLine.Option;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Look;
import sps.cli.terminal.Terminal;
import sps.options.Keywords;

/** The options of every command that draws. */
public final class LookOptions {
    /** The values of {@code --color}. */
    public enum When {
        AUTO,
        ALWAYS,
        NEVER;

        @Override
        public String toString() {
            return Keywords.of(this);
        }
    }

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            description = "auto (the default), always or never. Auto is off in a pipe and under NO_COLOR.")
    When colour = When.AUTO;

    @Option(names = "--plain", description = "Sentences only, for screen readers.")
    boolean plain;

    /** Returns what talks on a terminal, in its look. */
    public Dialogue dialogue(Terminal terminal) {
        return new Dialogue(terminal, terminal.out(), look(terminal));
    }

    /** Decides what a terminal gets. */
    public Look look(Terminal terminal) {
        boolean escapes = terminal.obeysEscapes(terminal.out());
        boolean welcome =
                escapes && terminal.environment().getOrDefault("NO_COLOR", "").isEmpty();
        return new Look(
                colour == When.ALWAYS || (colour == When.AUTO && welcome),
                terminal.unicode(),
                plain,
                escapes && terminal.in().isTerminal() && !plain,
                () -> terminal.columns(terminal.out()));
    }
}
