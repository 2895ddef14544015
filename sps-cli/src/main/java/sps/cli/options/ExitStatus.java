package sps.cli.options;

/** What the process tells its caller. */
public final class ExitStatus {
    public static final int OK = 0;
    public static final int FAILED = 1;
    public static final int WRONG_INPUT = 2;
    public static final int CTRL_C = 130;

    private ExitStatus() {}
}
