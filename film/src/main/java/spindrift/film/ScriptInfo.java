package spindrift.film;

import java.io.IOException;
import java.nio.file.Path;
import spindrift.core.digest.Sha256;
import spindrift.core.file.FileFaults;

/** A job's script: its name, which is {@code {script}} in output patterns, and the SHA-256 of its file. */
public record ScriptInfo(String name, String hash) {
    public static ScriptInfo of(Path file) {
        try {
            return new ScriptInfo(nameOf(file), Sha256.of(file));
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Returns the file's name without its extension, unless that would leave only dots. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("^(.*[^.].*)\\.[^.]*$", "$1");
    }
}
