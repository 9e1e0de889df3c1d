package spindrift.farm.line;

import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;

/** Formats a worker's exception as a message for another process to show. */
public final class Faults {
    private Faults() {}

    public static String describe(Throwable fault) {
        if (fault instanceof BadInputException || fault instanceof MachineException) {
            return String.valueOf(fault.getMessage());
        }
        return (fault instanceof OutOfMemoryError ? "Memory ran out (" : "It failed unexpectedly (") + fault + ").";
    }
}
