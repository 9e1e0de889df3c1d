package spindrift.script.words;

/** Thrown when a script's function of time fails. It adds the time to the cause. */
public final class FunctionFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final double timeS;

    FunctionFailure(double timeS, Throwable cause) {
        super(cause);
        this.timeS = timeS;
    }

    /** Returns the time of the failure, in seconds from the shot's start. */
    public double timeS() {
        return timeS;
    }
}
