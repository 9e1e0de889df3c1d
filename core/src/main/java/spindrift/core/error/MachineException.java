package spindrift.core.error;

/** A failure of the machine: no device, a full disk, a driver fault. The same input may work elsewhere. */
public final class MachineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MachineException(String message) {
        super(message);
    }

    public MachineException(String message, Throwable cause) {
        super(message, cause);
    }
}
