package spindrift.script.load;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.codehaus.groovy.control.CompilationFailedException;
import org.codehaus.groovy.control.MultipleCompilationErrorsException;
import org.codehaus.groovy.syntax.SyntaxException;
import spindrift.core.error.BadInputException;

/** Converts Groovy compilation errors into short messages with a file and line. */
final class SyntaxErrors {
    private static final Pattern POSITION = Pattern.compile("\\s*@ line \\d+, column \\d+\\.?\\s*$");
    private static final Pattern UNEXPECTED_CHARACTER = Pattern.compile("Unexpected character: '([^ -~])'");

    private SyntaxErrors() {}

    static BadInputException explain(CompilationFailedException failure, Path file, String text) {
        SyntaxException error = failure instanceof MultipleCompilationErrorsException several
                ? several.getErrorCollector().getSyntaxError(0)
                : null;
        if (error == null) {
            return new BadInputException("Groovy cannot compile the script: " + failure.getMessage(), file, 0, failure);
        }
        int line = (int) Math.max(Math.min(error.getLine(), text.lines().count()), 1);
        String message =
                POSITION.matcher(error.getOriginalMessage()).replaceAll("").strip();
        return new BadInputException(describe(message, error.getStartColumn()), file, line, failure);
    }

    private static String describe(String message, int column) {
        Matcher stray = UNEXPECTED_CHARACTER.matcher(message);
        if (stray.lookingAt()) {
            int codePoint = stray.group(1).codePointAt(0);
            String name = Objects.requireNonNullElse(Character.getName(codePoint), "unknown");
            return "Column " + column + " has the character " + String.format(Locale.ROOT, "U+%04X", codePoint) + " ("
                    + name.toLowerCase(Locale.ROOT)
                    + "), which Groovy cannot read. Remove it, or type it as a plain quote, space or minus sign.";
        }
        if (message.startsWith("Unexpected") || message.startsWith("Missing")) {
            // Groovy's own text quotes everything since the outermost block began.
            return "Groovy cannot read the script at column " + column
                    + ". Look for a missing or extra comma, quote, bracket or brace, here or above.";
        }
        if (message.startsWith("Invalid octal")) {
            return "Groovy reads a number with a leading zero as octal. Leave out the zero.";
        }
        return message.startsWith("Groovy") ? message : "Groovy cannot compile this line: " + message;
    }
}
