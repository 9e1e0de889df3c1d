package spindrift.script.words;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records the files that a script reads with plain Groovy. A compiler pass inserts the calls to it. */
public final class ScriptReads {
    private ScriptReads() {}

    /** Returns the value, and records it as an input if it is a file. */
    public static <T> @Nullable T file(@Nullable T value) {
        if (value instanceof File file) {
            recordInput(file.toPath());
        } else if (value instanceof Path path) {
            recordInput(path);
        }
        return value;
    }

    /** Like {@link #file}, but also treats a string as a file name. */
    public static <T> @Nullable T fileOrName(@Nullable T value) {
        if (value instanceof CharSequence name) {
            recordInput(Path.of(name.toString()));
        }
        return file(value);
    }

    private static void recordInput(Path file) {
        if (FileSystems.getDefault().equals(file.getFileSystem())) {
            Evaluation.onThisThread().ifPresent(run -> run.recordInput(file));
        }
    }
}
