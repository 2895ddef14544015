package sps.cli.terminal;

/** The terminal's own colours, which its theme keeps readable on its background. */
public enum Ink {
    NONE(""),
    BOLD("1"),
    FAINT("2"),
    RED("31"),
    GREEN("32"),
    YELLOW("33"),
    BLUE("34"),
    MAGENTA("35"),
    CYAN("36"),
    BOLD_RED("1;31"),
    BOLD_GREEN("1;32"),
    BOLD_YELLOW("1;33");

    final String escape;

    Ink(String code) {
        this.escape = "\033[" + code + "m";
    }
}
