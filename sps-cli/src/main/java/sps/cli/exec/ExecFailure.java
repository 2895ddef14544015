package sps.cli.exec;

/** Why an outside bot forfeits, as a clause for its author, such as "it exited with status 3". */
public final class ExecFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ExecFailure(String clause) {
        super(clause);
    }
}
