package spindrift.script.load;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.codehaus.groovy.control.CompilationFailedException;
import org.codehaus.groovy.control.MultipleCompilationErrorsException;
import org.codehaus.groovy.syntax.SyntaxException;
import spindrift.engine.error.BadInputException;
import spindrift.script.words.Slips;

/** Explains a script that Groovy cannot compile. */
final class SyntaxErrors {
    private static final Pattern POSITION = Pattern.compile("\\s*@ line \\d+, column \\d+\\.?\\s*$");
    private static final Pattern MISREAD_WORD = Pattern.compile("(?:^|[{;])\\s*(\\w+)\\s*[-\\[]");

    private SyntaxErrors() {}

    static BadInputException explain(CompilationFailedException failure, Path file, String text) {
        SyntaxException error = failure instanceof MultipleCompilationErrorsException several
                ? several.getErrorCollector().getSyntaxError(0)
                : null;
        if (error == null) {
            return new BadInputException("Groovy cannot compile the script: " + failure.getMessage(), file, 0, failure);
        }
        List<String> lines = text.lines().toList();
        int number = Math.max(Math.min(error.getLine(), lines.size()), 1);
        String complaint =
                POSITION.matcher(error.getOriginalMessage()).replaceAll("").strip();
        return new BadInputException(describe(complaint, lines.get(number - 1)), file, number, failure);
    }

    private static String describe(String complaint, String line) {
        Matcher misread = MISREAD_WORD.matcher(line);
        while (misread.find()) {
            if (Slips.isWord(misread.group(1))) {
                return Slips.misread(misread.group(1));
            }
        }
        return "Groovy cannot read this line (" + complaint + "). Check its commas, quotes and brackets.";
    }
}
