package spindrift.script.value;

import java.util.function.Supplier;
import spindrift.engine.error.BadInputException;

/**
 * Where a word was said, for a fault that shows only later. The loader reads a fault's file and line from its stack
 * trace, so a place is the stack of that moment.
 */
public final class Place {
    private final Throwable stack = new Throwable();

    private Place() {}

    public static Place here() {
        return new Place();
    }

    public BadInputException refusal(String message) {
        BadInputException refusal = new BadInputException(message);
        refusal.setStackTrace(stack.getStackTrace());
        return refusal;
    }

    /** Runs a check that has no result, and whose refusals belong here. */
    public void check(Runnable check) {
        blame(() -> {
            check.run();
            return this;
        });
    }

    /** Runs a check whose refusals belong here. */
    public <T> T blame(Supplier<T> check) {
        try {
            return check.get();
        } catch (BadInputException refusal) {
            refusal.setStackTrace(stack.getStackTrace());
            throw refusal;
        }
    }
}
