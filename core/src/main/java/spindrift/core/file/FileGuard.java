package spindrift.core.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import spindrift.core.error.BadInputException;

/**
 * Protects users' files from being overwritten. A command declares every file that it reads and writes before it starts
 * work, in any order. The guard throws {@link BadInputException} for a file that is both read and written, is written
 * twice, or would be replaced though Spindrift did not write it. Hard and symbolic links count as the same file.
 */
public final class FileGuard {
    /** The most symbolic links that Linux follows in one path. */
    private static final int MAX_LINKS = 40;

    private final Map<String, Path> inputs = new HashMap<>();
    private final Map<String, Path> outputs = new HashMap<>();

    /** Writing a file gives it a new inode, so two outputs that are hard links do not clash. */
    private final Map<Path, Path> outputsByRealPath = new HashMap<>();

    /** Declares a file that the command or its script reads. */
    public synchronized void reads(Path file) {
        String identity = identity(file);
        inputs.putIfAbsent(identity, file);
        Path output = outputs.get(identity);
        if (output != null) {
            throw overlap(file, output);
        }
    }

    /** Declares a file that {@code -o} names, or a baseline being approved. It may replace any file but an input. */
    public synchronized void replaces(Path file) {
        String identity = identity(file);
        Path input = inputs.get(identity);
        if (input != null) {
            throw overlap(input, file);
        }
        outputs.putIfAbsent(identity, file);
        Path other = outputsByRealPath.putIfAbsent(realPath(file), file);
        if (other != null) {
            throw new BadInputException("Two outputs would both write " + file
                    + (other.equals(file) ? "" : ", which is also " + other) + ". Rename one.");
        }
    }

    /**
     * Declares any other file that the command writes or deletes. An empty file may be replaced, as it holds
     * nothing to lose.
     *
     * @param kind what the file will be, such as "a manifest"
     * @param isOurs whether an existing file shows that Spindrift wrote it as one of that kind
     */
    public void writes(Path file, String kind, Predicate<Path> isOurs) {
        replaces(file);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw FileFaults.notAFile(file);
        }
        if (Files.isRegularFile(file) && file.toFile().length() > 0 && !isOurs.test(file)) {
            throw new BadInputException(file + " exists, and is not " + kind
                    + " that Spindrift wrote. Move it away, or choose another folder or name.");
        }
    }

    /** Whether a file has been declared as an input. */
    public synchronized boolean isInput(Path file) {
        return inputs.containsKey(identity(file));
    }

    /** Returns the real path of each input. */
    public synchronized List<Path> inputs() {
        return inputs.values().stream().map(FileGuard::realPath).sorted().toList();
    }

    private static BadInputException overlap(Path input, Path output) {
        return new BadInputException("Cannot write " + output + ": "
                + (input.equals(output) ? "this command reads it" : "it is " + input + ", which this command reads")
                + ". Choose another name.");
    }

    private static String identity(Path file) {
        Path real = realPath(file);
        try {
            Object inode = Files.readAttributes(real, BasicFileAttributes.class).fileKey();
            return Objects.requireNonNullElse(inode, real).toString();
        } catch (IOException missing) {
            return real.toString();
        }
    }

    /** Returns the absolute path with every link followed, even if the file or some of its folders do not exist yet. */
    public static Path realPath(Path file) {
        return realPath(file.toAbsolutePath(), MAX_LINKS);
    }

    private static Path realPath(Path absolute, int linksLeft) {
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            if (parent == null) {
                return absolute;
            }
            Path file =
                    realPath(parent, linksLeft).resolve(absolute.getFileName()).normalize();
            try {
                return linksLeft > 0 && Files.isSymbolicLink(file)
                        ? realPath(file.resolveSibling(Files.readSymbolicLink(file)), linksLeft - 1)
                        : file;
            } catch (IOException e) {
                return file;
            }
        }
    }
}
