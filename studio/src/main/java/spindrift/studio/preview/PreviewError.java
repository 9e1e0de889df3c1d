package spindrift.studio.preview;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.TextFile;

/**
 * An error from loading a script or rendering an image, as the page shows it.
 *
 * @param line from 1, or 0 if it is unknown
 * @param excerpt the surrounding source lines, by number
 */
record PreviewError(String message, Optional<String> file, int line, SortedMap<Integer, String> excerpt) {
    private static final int CONTEXT_LINES = 2;
    private static final int LONGEST_LINE = 200;

    static PreviewError of(Throwable fault) {
        if (fault instanceof ExecutionException && fault.getCause() != null) {
            return of(fault.getCause());
        }
        if (fault instanceof BadInputException bad) {
            int line = bad.line().orElse(0);
            SortedMap<Integer, String> excerpt = line > 0 && bad.file().isPresent()
                    ? excerpt(Path.of(bad.file().get()), line)
                    : new TreeMap<>();
            return new PreviewError(String.valueOf(bad.getMessage()), bad.file(), line, excerpt);
        }
        String message = fault instanceof MachineException
                ? String.valueOf(fault.getMessage())
                : "Spindrift failed unexpectedly (" + fault + ").";
        return new PreviewError(message, Optional.empty(), 0, new TreeMap<>());
    }

    private static SortedMap<Integer, String> excerpt(Path file, int line) {
        SortedMap<Integer, String> excerpt = new TreeMap<>();
        try (BufferedReader lines = TextFile.open(file)) {
            int first = Math.max(line - CONTEXT_LINES, 1);
            lines.lines()
                    .limit(line + CONTEXT_LINES)
                    .skip(first - 1)
                    .forEachOrdered(text -> excerpt.put(
                            first + excerpt.size(), text.substring(0, Math.min(text.length(), LONGEST_LINE))));
            return excerpt;
        } catch (IOException | UncheckedIOException e) {
            // The file is gone, so the message is shown without an excerpt.
            return new TreeMap<>();
        }
    }

    /** Returns the error as {@code file:line: error: message}, which editors can follow. */
    String text() {
        return file.map(name -> name + (line > 0 ? ":" + line : "") + ": ").orElse("") + "error: " + message;
    }
}
