package spindrift.farm.job;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.digest.Sha256;

/** Makes and finds the names of Spindrift's own files. */
public final class FileNames {
    private FileNames() {}

    /** Returns 16 hexadecimal digits that stand for a text in a file name. */
    public static String hashOf(String text) {
        return Sha256.of(text.getBytes(StandardCharsets.UTF_8)).substring(0, 16);
    }

    /** Returns a folder's entries whose names match a regular expression: none, if it cannot be listed. */
    public static Stream<Path> in(Path folder, String regex) {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Arrays::stream)
                .filter(Pattern.compile(regex).asMatchPredicate())
                .map(folder::resolve);
    }

    /** Returns the matching entries of every folder that holds one of these files. */
    public static List<Path> beside(List<Path> files, String regex) {
        return files.stream()
                .map(file -> file.resolveSibling("."))
                .distinct()
                .flatMap(folder -> in(folder, regex))
                .toList();
    }
}
