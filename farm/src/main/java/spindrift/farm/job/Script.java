package spindrift.farm.job;

import java.io.IOException;
import java.nio.file.Path;
import spindrift.encoder.file.FileFaults;
import spindrift.engine.digest.Sha256;

/**
 * The name and hash of the script that a job came from.
 *
 * @param name the value of {@code {script}} in output patterns
 * @param hash the SHA-256 of its file
 */
public record Script(String name, String hash) {
    public static Script of(Path file) {
        try {
            return new Script(nameOf(file), Sha256.of(file));
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Returns the file's name without its extension, unless that would leave only dots. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("^(.*[^.].*)\\.[^.]*$", "$1");
    }
}
