package spindrift.cli.terminal;

/** A farm job that was waited for was cancelled. */
public final class CancelledJobException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CancelledJobException(String message) {
        super(message);
    }
}
