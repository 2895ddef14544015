package sps.cli.terminal;

/** A terminal's showing of the keys as they are typed. */
interface Echo {
    /** Turns it off, or throws a {@link Failure}. */
    Hidden hide();
}
