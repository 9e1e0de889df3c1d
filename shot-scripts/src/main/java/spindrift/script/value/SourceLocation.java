package spindrift.script.value;

import java.util.function.Supplier;
import spindrift.core.error.BadInputException;

/**
 * The script line of a word, kept for an error that is found later. It is stored as a stack trace, from which the
 * loader reads an error's file and line.
 */
public final class SourceLocation {
    private final Throwable stack = new Throwable();

    private SourceLocation() {}

    public static SourceLocation here() {
        return new SourceLocation();
    }

    public BadInputException error(String message) {
        BadInputException error = new BadInputException(message);
        error.setStackTrace(stack.getStackTrace());
        return error;
    }

    /** Runs a check, and reports any input error at this location. */
    public void check(Runnable check) {
        attribute(() -> {
            check.run();
            return this;
        });
    }

    /** Returns a computation's result, and reports any input error at this location. */
    public <T> T attribute(Supplier<T> check) {
        try {
            return check.get();
        } catch (BadInputException error) {
            error.setStackTrace(stack.getStackTrace());
            throw error;
        }
    }
}
