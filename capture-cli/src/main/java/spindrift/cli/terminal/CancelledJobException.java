package spindrift.cli.terminal;

/** Thrown when a farm job is cancelled while a command waits for it. */
public final class CancelledJobException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CancelledJobException(String message) {
        super(message);
    }
}
