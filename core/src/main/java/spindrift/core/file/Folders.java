package spindrift.core.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists folders, with errors that name the folder. */
public final class Folders {
    private Folders() {}

    /** Returns a folder and all that it holds to a given depth, through links, sorted by path. */
    public static List<Path> walk(Path folder, int depth) {
        try (Stream<Path> files = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.reading(folder, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Whether any part of a relative path starts with a dot. */
    public static boolean isHidden(Path relative) {
        return relative.toString().matches("(?s)(.*/)?\\..*");
    }
}
