package spindrift.cli.terminal;

/** The process's exit codes. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int MACHINE_FAILED = 3;
    public static final int CANCELLED = 4;
    public static final int INTERRUPTED = 130;

    private ExitCode() {}

    public static int ofCheck(boolean passed) {
        return passed ? DONE : CHECK_FAILED;
    }
}
