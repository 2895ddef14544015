package sps.cli.terminal;

/** Something outside the player's input went wrong. The message is printed as it is, and the exit status is 1. */
public final class Failure extends RuntimeException {
    /** Takes a sentence that names the cause. */
    public Failure(String message) {
        super(message);
    }
}
