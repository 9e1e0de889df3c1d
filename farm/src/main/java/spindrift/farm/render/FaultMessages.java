package spindrift.farm.render;

import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;

/** Formats a worker's exception as a message for another process to show. */
public final class FaultMessages {
    private FaultMessages() {}

    public static String describe(Throwable fault) {
        if (fault instanceof BadInputException || fault instanceof MachineException) {
            return String.valueOf(fault.getMessage());
        }
        return (fault instanceof OutOfMemoryError ? "Memory ran out (" : "It failed unexpectedly (") + fault + ").";
    }
}
