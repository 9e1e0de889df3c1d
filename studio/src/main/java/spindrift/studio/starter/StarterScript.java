package spindrift.studio.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Supplier;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;

/** Writes the commented starter script. */
public final class StarterScript {
    private StarterScript() {}

    /** Writes the script, creating missing folders. It refuses a path that already exists. */
    public static void write(Path file) {
        write(file, () -> {
            try {
                return Resources.toString(Resources.getResource(StarterScript.class, "starter.groovy"), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Writes another script by the same rules. Its text is asked for only if the path is free. */
    public static void write(Path file, Supplier<String> text) {
        if (!String.valueOf(file.getFileName()).endsWith(".groovy")) {
            throw new BadInputException("'" + file + "' is not a script's name. End it in .groovy, like "
                    + file.resolve("film.groovy") + ".");
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(file);
        }
        byte[] bytes = text.get().getBytes(UTF_8);
        try (PartialFile partial = PartialFile.create(file)) {
            partial.fill(out -> out.write(bytes));
            // Unlike publishing the partial file, this move fails if the target has appeared meanwhile.
            Files.move(partial.path(), file);
        } catch (FileAlreadyExistsException e) {
            throw taken(file);
        } catch (IOException e) {
            throw FileFaults.writing(file, e);
        }
    }

    private static BadInputException taken(Path file) {
        return new BadInputException(
                "'" + file + "' exists already, and init never overwrites. Give another name, or move it away.");
    }
}
