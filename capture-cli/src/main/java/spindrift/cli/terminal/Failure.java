package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import java.util.OptionalInt;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;

/** An error as it is shown to the user, with its exit code. */
record Failure(int exitCode, String message, Optional<String> file, OptionalInt line) {
    private Failure(int exitCode, String message) {
        this(exitCode, message, Optional.empty(), OptionalInt.empty());
    }

    static Failure interrupted(String advice) {
        return new Failure(ExitCode.INTERRUPTED, ("Interrupted. Finished work is kept. " + advice).strip());
    }

    static Failure of(Throwable fault) {
        String message = String.valueOf(fault.getMessage());
        if (fault instanceof BadInputException bad) {
            return new Failure(ExitCode.BAD_INPUT, message, bad.file(), bad.line());
        }
        if (fault instanceof InvalidPathException path) {
            return new Failure(
                    ExitCode.BAD_INPUT,
                    "'" + path.getInput()
                            + "' cannot be a path here. If it has accents, use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
        }
        if (fault instanceof MachineException) {
            return new Failure(ExitCode.MACHINE_FAILED, message);
        }
        if (fault instanceof CancelledJobException) {
            return new Failure(ExitCode.CANCELLED, message);
        }
        if (fault instanceof OutOfMemoryError) {
            return new Failure(
                    ExitCode.MACHINE_FAILED, "Memory ran out (" + message + "). Use a smaller size, or fewer outputs.");
        }
        return new Failure(
                ExitCode.MACHINE_FAILED,
                "Spindrift failed unexpectedly (" + fault
                        + "). Run it again with --verbose, and report what it prints.");
    }

    /** Returns the error in the {@code file:line: error: message} form that editors parse. */
    String text() {
        return file.map(name -> name + (line.isPresent() ? ":" + line.getAsInt() : "") + ": ")
                        .orElse("") + "error: " + message;
    }

    ObjectNode json() {
        ObjectNode error = Json.object().put("message", message);
        file.ifPresent(name -> error.put("file", name));
        line.ifPresent(number -> error.put("line", number));
        return error;
    }
}
