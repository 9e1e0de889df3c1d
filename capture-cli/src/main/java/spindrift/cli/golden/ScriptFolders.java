package spindrift.cli.golden;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.encoder.file.FileFaults;
import spindrift.engine.error.BadInputException;
import spindrift.farm.job.Script;

/** The scripts that some files and folders stand for. */
final class ScriptFolders {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[^/\\n]*?\\binclude[\\s(]+(['\"])(.+?)\\1");

    private ScriptFolders() {}

    /** Each once, in order of name, so that every shard has the same list. */
    static List<Path> expand(List<Path> given) {
        SortedMap<String, Path> byName = new TreeMap<>();
        given.stream()
                .flatMap(
                        path -> Files.isDirectory(path) ? scriptsIn(path, Integer.MAX_VALUE).stream() : Stream.of(path))
                .forEach(script -> {
                    Path other = byName.putIfAbsent(Script.nameOf(script), script);
                    if (other != null && !whole(other).equals(whole(script))) {
                        throw new BadInputException(other + " and " + script
                                + " have one name, so their golden frames would too. Rename one, or check them apart.");
                    }
                });
        return List.copyOf(byName.values());
    }

    /** Whether no other script lies beside any of these. */
    static boolean areAll(List<Path> scripts) {
        Set<Path> known = scripts.stream().map(ScriptFolders::whole).collect(Collectors.toSet());
        return known.stream()
                .map(script -> script.resolveSibling("."))
                .distinct()
                .allMatch(folder ->
                        scriptsIn(folder, 1).stream().map(ScriptFolders::whole).allMatch(known::contains));
    }

    static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** Without those that are hidden, or that another includes. */
    private static List<Path> scriptsIn(Path folder, int depth) {
        try (Stream<Path> files = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> all = files.filter(file -> file.toString().endsWith(".groovy") && Files.isRegularFile(file))
                    .filter(file -> !folder.relativize(file).toString().matches("(?s)(.*/)?\\..*"))
                    .toList();
            Set<Path> included = new HashSet<>();
            for (Path file : all) {
                INCLUDE.matcher(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                        .results()
                        .forEach(name -> included.add(whole(file.resolveSibling(name.group(2)))));
            }
            return all.stream().filter(file -> !included.contains(whole(file))).toList();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.reading(folder, Objects.requireNonNull(e.getCause()));
        }
    }
}
