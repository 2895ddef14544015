package sps.cli.exec;

/** Why an outside bot forfeits, as a clause for its author, such as "it exited with status 3". */
public final class BotFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BotFailure(String clause) {
        super(clause);
    }
}
