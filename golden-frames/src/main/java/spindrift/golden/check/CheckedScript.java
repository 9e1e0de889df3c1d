package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import spindrift.core.digest.Sha256;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;

/** A checked script, and its inputs: itself, its includes and its assets. Paths are as in {@link CheckResult}. */
public record CheckedScript(String path, List<Input> inputs) {
    /** One file that a script read. The hash is empty if the script named a file that is not there. */
    public record Input(String path, String sha256) {
        public Input {
            Objects.requireNonNull(path, "path");
            Objects.requireNonNull(sha256, "sha256");
        }
    }

    public CheckedScript {
        Objects.requireNonNull(path, "path");
        inputs = List.copyOf(inputs);
    }

    /** Hashes a script's inputs as they are now. */
    public static CheckedScript of(Path script, Collection<Path> inputs, Path workingDirectory) {
        Path realDirectory = FileGuard.realPath(workingDirectory);
        List<Input> hashed = inputs.stream()
                .map(FileGuard::realPath)
                .distinct()
                .map(file -> new Input(portable(file, realDirectory), hashOf(file)))
                .toList();
        return new CheckedScript(portable(script, workingDirectory), hashed);
    }

    /** Returns a path relative to the working directory if it lies within that, and otherwise an absolute one. */
    static String portable(Path path, Path workingDirectory) {
        Path absolute = path.toAbsolutePath().normalize();
        Path root = workingDirectory.toAbsolutePath().normalize();
        return (absolute.startsWith(root) ? root.relativize(absolute) : absolute).toString();
    }

    /** Returns a file's SHA-256, or an empty string if it is not a regular file. */
    public static String hashOf(Path file) {
        return Files.isRegularFile(file) ? FileFaults.read(file, () -> Sha256.of(file)) : "";
    }

    /** Whether any input differs, in a checkout, from what the check read. */
    boolean hasChangedIn(Path root) {
        return inputs.stream()
                .anyMatch(input -> !hashOf(root.resolve(input.path)).equals(input.sha256));
    }
}
