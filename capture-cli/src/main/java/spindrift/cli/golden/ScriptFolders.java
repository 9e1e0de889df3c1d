package spindrift.cli.golden;

import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import spindrift.core.file.FileGuard;
import spindrift.core.file.Folders;
import spindrift.golden.review.Review;
import spindrift.golden.run.CheckFolders;

/**
 * The files that the arguments of {@code check} expand to, chosen by name alone.
 *
 * @param named the files that were given directly
 * @param found the Groovy files in the given folders and their subfolders
 * @param skipped the files in those folders that might be scripts, or links to scripts, but are not loaded
 * @param baselineFolders the subfolders named {@code baselines}
 */
record ScriptFolders(List<Path> named, List<Path> found, List<Review.Skipped> skipped, List<Path> baselineFolders) {
    /** Expands the arguments. Every list is sorted by path, so that all shards get the same lists. */
    static ScriptFolders of(List<Path> given) {
        List<Path> named =
                given.stream().filter(path -> !Files.isDirectory(path)).toList();
        ScriptFolders all = new ScriptFolders(named, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<Path> seen = new HashSet<>(Lists.transform(named, ScriptFolders::absolute));
        // The deepest come first, so that a hidden folder which is given is not skipped as part of its parent.
        List<Path> folders = given.stream()
                .filter(Files::isDirectory)
                .sorted(Comparator.comparing(ScriptFolders::absolute).reversed())
                .toList();
        for (Path folder : folders) {
            Folders.walk(folder, Integer.MAX_VALUE).stream()
                    .filter(file -> seen.add(absolute(file)))
                    .forEach(file -> all.classify(file, Folders.isHidden(folder.relativize(file))));
        }
        return all;
    }

    private void classify(Path file, boolean hidden) {
        if (Files.isDirectory(file)) {
            if (!hidden && file.endsWith(CheckFolders.BASELINES)) {
                baselineFolders.add(file);
            }
        } else if (isGroovy(file) && hidden) {
            skipped.add(new Review.Skipped(file.toString(), "It is hidden, or in a hidden folder."));
        } else if (isGroovy(file) && Files.exists(file) && !Files.isRegularFile(file)) {
            skipped.add(new Review.Skipped(file.toString(), "It is not a regular file."));
        } else if (isGroovy(file)) {
            // A link to a script that is gone is loaded too, and fails the check.
            found.add(file);
        } else if (!hidden && !Files.exists(file)) {
            skipped.add(new Review.Skipped(file.toString(), "It is a link to nothing."));
        }
    }

    /** Returns whether every script in a script's folder is in {@code known}, a set of real paths. */
    static boolean areSiblingsKnown(Path script, Set<Path> known) {
        Path folder = absolute(script.resolveSibling("."));
        return Folders.walk(folder, 1).stream()
                .filter(file ->
                        isGroovy(file) && Files.isRegularFile(file) && !Folders.isHidden(folder.relativize(file)))
                .map(FileGuard::realPath)
                .allMatch(known::contains);
    }

    static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static boolean isGroovy(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".groovy");
    }
}
