package spindrift.script.words;

/** A function of time failed. The cause says how and where, and this says when. */
public final class FunctionFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final double timeS;

    FunctionFailure(double timeS, Throwable cause) {
        super(cause);
        this.timeS = timeS;
    }

    /** Seconds into the shot. */
    public double timeS() {
        return timeS;
    }
}
