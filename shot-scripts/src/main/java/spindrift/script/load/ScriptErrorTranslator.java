package spindrift.script.load;

import groovy.lang.MissingMethodException;
import groovy.lang.MissingPropertyException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.codehaus.groovy.runtime.InvokerInvocationException;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.script.Spelling;
import spindrift.script.value.Unit;
import spindrift.script.words.FunctionFailure;

/** Converts an exception from a running script into an error message with a file and line. */
record ScriptErrorTranslator(ScriptFiles files, Path script) {

    BadInputException explain(Throwable thrown) {
        return explain(thrown, "");
    }

    /** Returns an error at the innermost script line of a stack trace, or at the script if it has none. */
    BadInputException at(StackTraceElement[] stack, String message, @Nullable Throwable cause) {
        for (StackTraceElement frame : stack) {
            Path file = files.fileOf(frame);
            if (file != null && frame.getLineNumber() > 0) {
                return new BadInputException(message, file, frame.getLineNumber(), cause);
            }
        }
        return new BadInputException(message, script, 0, cause);
    }

    private BadInputException explain(Throwable thrown, String when) {
        Throwable cause = thrown.getCause();
        if (cause != null && thrown instanceof FunctionFailure failure) {
            return explain(cause, "At " + Limit.format(failure.timeS()) + " s into the shot: ");
        }
        if (cause != null
                && (thrown instanceof InvokerInvocationException || thrown instanceof ExceptionInInitializerError)) {
            return explain(cause, when);
        }
        if (thrown instanceof BadInputException placed && placed.file().isPresent()) {
            return placed;
        }
        return at(thrown.getStackTrace(), when + describe(thrown), thrown);
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof BadInputException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof MissingPropertyException missing && isNumber(missing.getType())) {
            return "'" + missing.getProperty() + "' is not a unit."
                    + Spelling.suggestion(missing.getProperty(), Unit.words()) + " The units are "
                    + String.join(", ", Unit.words()) + "; metres and degrees are bare numbers.";
        }
        if (thrown instanceof MissingMethodException missing
                && missing.getMethod().equals("call")) {
            return "A variable is called here as if it were a word. If it has a word's name, as in 'def wind = 10',"
                    + " it hides that word: rename the variable.";
        }
        if (thrown instanceof InvalidPathException invalid) {
            return "'" + invalid.getInput() + "' is not a path on this machine (" + invalid.getReason() + ").";
        }
        if (thrown instanceof StackOverflowError) {
            return "The script calls itself without end. Check the helper on this line.";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "The script ran out of memory. Look for a list or a text that grows without end.";
        }
        String detail =
                thrown.getMessage() == null ? "" : ": " + thrown.getMessage().strip();
        return "The script failed with " + thrown.getClass().getSimpleName() + detail;
    }

    private static boolean isNumber(@Nullable Class<?> type) {
        return type != null && Number.class.isAssignableFrom(type);
    }
}
