package spindrift.core.error;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An error in the user's input: a script, a flag or a file. Retrying will not help. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable String file;
    private final int line;

    public BadInputException(String message) {
        this(message, null, 0, null);
    }

    public BadInputException(String message, Throwable cause) {
        this(message, null, 0, cause);
    }

    /** Creates an error with a location. Lines count from 1; 0 means that the line is unknown. */
    public BadInputException(String message, @Nullable Path file, int line, @Nullable Throwable cause) {
        super(message, cause);
        this.file = file == null ? null : file.toString();
        this.line = line;
    }

    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    public OptionalInt line() {
        return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
    }
}
