package spindrift.script.value;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.games.take.GameFile;

/**
 * A file that a web game loads from above its folder, where it is not served.
 *
 * @param from the game's file that names it
 * @param target its path from the game's folder, which starts with {@code ..}
 */
public record OutsideReference(String from, Path target) {
    /** Matches the path in a {@code src}, an import, an import map or a CSS {@code url}. */
    private static final Pattern REFERENCE =
            Pattern.compile("(?:\\bsrc=|\\bfrom ?|\\bimport[ (]|\\burl\\(|\": ?)[\"']?(\\.\\./[\\w@./-]{1,200})");

    /** Returns the reference to an existing file or folder that goes up furthest. */
    public static Optional<OutsideReference> highestIn(Path folder, List<GameFile> files) {
        return files.stream()
                .filter(file -> file.extension().matches("html?|m?js|css"))
                .flatMap(OutsideReference::allIn)
                .filter(reference -> reference.levelsUp() > 0 && Files.exists(folder.resolve(reference.target())))
                .max(Comparator.comparingInt(OutsideReference::levelsUp));
    }

    private static Stream<OutsideReference> allIn(GameFile file) {
        return REFERENCE
                .matcher(file.rawText())
                .results()
                .map(match -> new OutsideReference(
                        file.path(),
                        Path.of(file.path()).resolveSibling(match.group(1)).normalize()));
    }

    /** Returns the nearest folder that has both the game's folder and the target. */
    public Path rootAbove(Path folder) {
        return folder.resolve(target.subpath(0, levelsUp())).normalize();
    }

    private int levelsUp() {
        int levels = 0;
        while (levels < target.getNameCount() && target.getName(levels).endsWith("..")) {
            levels++;
        }
        return levels;
    }
}
