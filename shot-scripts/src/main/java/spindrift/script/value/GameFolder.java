package spindrift.script.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.asset.Asset;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.file.Folders;
import spindrift.encoder.file.ChecksumTrailer;
import spindrift.encoder.file.PngLayout;
import spindrift.games.take.GameFile;
import spindrift.games.web.NpmAddress;
import spindrift.games.web.NpmManifest;

/**
 * The files of a game's folder, read into memory. Hidden files and Spindrift's own are left out, so that a render or a
 * check inside the folder does not change the game.
 */
public record GameFolder(List<GameFile> files) {
    private static final int MAX_FILES = 50_000;
    private static final long MAX_BYTES = 1L << 30;
    private static final String MODULES = "node_modules";
    private static final Pattern MODULES_PATH =
            Pattern.compile("(\\bsrc=|\\bhref=|\\bfrom |\": ?)[\"']?\\.{0,2}/?node_modules/");

    /**
     * Reads a game's own folder. Installed packages count only if a page or a script names their folder.
     *
     * @param holdsScript whether the shot script is inside it, so that its images and videos may be renders
     * @param cache the cache folder, which is left out
     * @param reading hears of each file before it is read
     */
    public static GameFolder read(Path folder, boolean holdsScript, Path cache, Consumer<Path> reading) {
        Predicate<Path> wanted =
                path -> !isOurs(path, holdsScript) && !FileGuard.realPath(path).equals(FileGuard.realPath(cache));
        List<GameFile> own = read(folder, "", wanted.and(path -> !path.endsWith(MODULES)), reading);
        boolean usesModules = own.stream()
                .anyMatch(file -> file.extension().matches("html?|[cm]?js")
                        && MODULES_PATH.matcher(file.rawText()).find());
        boolean isNodeProgram = own.stream().noneMatch(file -> file.extension().matches("html?|godot"));
        return new GameFolder(usesModules || isNodeProgram ? read(folder, "", wanted, reading) : own);
    }

    /** Reads a file or a folder, and gives it a path among a game's files. */
    public static GameFolder readAs(Path fileOrFolder, String path, Consumer<Path> reading) {
        return new GameFolder(read(fileOrFolder, path, any -> true, reading));
    }

    /** Reads the installed packages that stand in for some CDN addresses, and those that they depend on. */
    public static GameFolder readPackages(Path modules, List<NpmAddress> named, Consumer<String> warnings) {
        Map<String, List<GameFile>> packages = new TreeMap<>();
        Deque<String> waiting =
                new ArrayDeque<>(named.stream().map(NpmAddress::name).toList());
        for (String name = waiting.poll(); name != null; name = waiting.poll()) {
            if (!packages.containsKey(name)
                    && !name.contains("..")
                    && Files.isRegularFile(modules.resolve(name).resolve("package.json"))) {
                List<GameFile> files = read(
                        modules.resolve(name),
                        NpmAddress.FOLDER + name,
                        path -> !path.toString().matches("(?s).*\\.(map|ts|md)"),
                        path -> {});
                packages.put(name, files);
                JsonNode manifest = manifestOf(name, files);
                Stream.of("dependencies", "peerDependencies")
                        .forEach(key -> manifest.path(key).fieldNames().forEachRemaining(waiting::add));
            }
        }
        for (NpmAddress address : named) {
            String installed = manifestOf(address.name(), packages.getOrDefault(address.name(), List.of()))
                    .path("version")
                    .asText();
            if (!installed.isEmpty()
                    && address.version()
                            .filter(wanted -> wanted.matches("[\\d.]+") && !(installed + ".").startsWith(wanted + "."))
                            .isPresent()) {
                warnings.accept(
                        "The game asks for " + address.installName() + ", and gets the installed " + installed + ".");
            }
        }
        return new GameFolder(packages.values().stream().flatMap(List::stream).toList());
    }

    private static JsonNode manifestOf(String name, List<GameFile> files) {
        return files.stream()
                .filter(file -> file.path().equals(NpmAddress.FOLDER + name + "/package.json"))
                .findFirst()
                .map(NpmManifest::of)
                .orElse(JsonNodeFactory.instance.missingNode());
    }

    private static boolean isOurs(Path path, boolean holdsScript) {
        String name = String.valueOf(path.getFileName());
        if (Files.isDirectory(path)) {
            return name.equals("spindrift-report") || (holdsScript && name.equals("baselines"));
        }
        if (name.endsWith(".manifest.json") || name.endsWith(".jsonl")) {
            return startsAsOurs(path);
        }
        boolean isMedia = name.matches("(?is).*\\.(png|exr|mp4|mov|mkv|webm|gif)");
        return (holdsScript && name.endsWith(".groovy"))
                || (holdsScript
                        && isMedia
                        && (PngLayout.isOurs(path)
                                || Stream.of(ChecksumTrailer.values())
                                        .anyMatch(trailer ->
                                                trailer.readNote(path).isPresent())));
    }

    /** Returns whether a file starts as a manifest or recorded inputs do. */
    private static boolean startsAsOurs(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(100), UTF_8).replaceAll("\\s", "");
            return start.matches("(?s).?\\{\"formatVersion\":\\d+,\"(script|tickRate)\".*");
        } catch (IOException e) {
            return false;
        }
    }

    private static List<GameFile> read(Path top, String prefix, Predicate<Path> wanted, Consumer<Path> reading) {
        List<Path> paths = new ArrayList<>();
        list(top, wanted, new ArrayDeque<>(), paths);
        if (paths.stream().mapToLong(path -> path.toFile().length()).sum() > MAX_BYTES) {
            throw tooLarge(top, "1 GB");
        }
        return paths.stream()
                .map(path -> {
                    reading.accept(path);
                    try {
                        String name = Stream.of(prefix, top.relativize(path).toString())
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining("/"));
                        return new GameFile(name, Asset.of(Files.readAllBytes(path)), Files.isExecutable(path));
                    } catch (IOException e) {
                        throw FileFaults.reading(path, e);
                    }
                })
                .toList();
    }

    /** Lists files in order, through links, but not into a folder that it is already inside. */
    private static void list(Path path, Predicate<Path> wanted, Deque<Path> inside, List<Path> found) {
        if (Files.isRegularFile(path)) {
            found.add(path);
        } else if (Files.isDirectory(path) && !inside.contains(FileGuard.realPath(path))) {
            inside.push(FileGuard.realPath(path));
            try (Stream<Path> children = Files.list(path)) {
                children.filter(child -> !Folders.isHidden(child.getFileName()) || child.endsWith(".gdignore"))
                        .filter(wanted)
                        .sorted()
                        .forEach(child -> list(child, wanted, inside, found));
            } catch (IOException e) {
                throw FileFaults.reading(path, e);
            }
            inside.pop();
        }
        if (found.size() > MAX_FILES) {
            throw tooLarge(Objects.requireNonNullElse(inside.peekLast(), path), MAX_FILES + " files");
        }
    }

    private static BadInputException tooLarge(Path folder, String limit) {
        return new BadInputException(folder + " holds over " + limit
                + ", the most that a game may have. Name the folder that has only what the game needs to run.");
    }
}
