package spindrift.games.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.games.take.GameFile;

/** Answers for an npm CDN from installed packages. It converts no CommonJS, so a module must be an ES module. */
record NpmCdn(Map<String, GameFile> files) {
    private static final String MODULES = "https://esm.sh/";
    private static final List<String> CONDITIONS = List.of("browser", "import", "module", "default");

    /** Matches an import of a package by its bare name. */
    private static final Pattern BARE_IMPORT =
            Pattern.compile("((?:\\bfrom|\\bimport\\(?)\\s*['\"])([\\w@][\\w@./-]*+['\"])");

    private static final Pattern DEFAULT_EXPORT = Pattern.compile("\\bexport\\s+default\\b|\\bas\\s+default\\b");

    boolean has(String name) {
        return files.containsKey(NpmAddress.FOLDER + name + "/package.json");
    }

    Optional<GameFile> resolve(String address) {
        return NpmAddress.parse(address)
                .filter(npm -> has(npm.name()))
                .flatMap(npm -> fileOf(npm)
                        .map(file ->
                                npm.asModule() && file.extension().matches("m?js") ? asModule(file, address) : file));
    }

    /** A browser runs a module once for each address, so every other address of a file exports it from one. */
    private static GameFile asModule(GameFile file, String address) {
        String canonical = MODULES + file.path().substring(NpmAddress.FOLDER.length());
        if (address.equals(canonical)) {
            return file.withRawText(BARE_IMPORT.matcher(file.rawText()).replaceAll("$1" + MODULES + "$2"));
        }
        String from = " from " + TextNode.valueOf(canonical) + ";";
        return file.withRawText(
                "export *" + from + (DEFAULT_EXPORT.matcher(file.rawText()).find() ? "export { default }" + from : ""));
    }

    private Optional<GameFile> fileOf(NpmAddress npm) {
        String folder = NpmAddress.FOLDER + npm.name() + "/";
        JsonNode manifest = NpmManifest.of(Objects.requireNonNull(files.get(folder + "package.json")));
        List<String> fields =
                npm.asModule() ? List.of("module", "browser", "main") : List.of("jsdelivr", "unpkg", "browser", "main");
        Stream<String> entries =
                Stream.concat(fields.stream().map(field -> manifest.path(field).asText()), Stream.of("index"));
        Stream<String> exported = npm.asModule() ? exported(manifest.path("exports"), npm.path()) : Stream.of();
        // Some CDNs make a minified file for any script.
        Stream<String> paths = npm.path().isEmpty()
                ? Stream.concat(exported, entries)
                : Stream.concat(Stream.of(npm.path(), npm.path().replace(".min.", ".")), exported);
        return paths.filter(path -> !path.isEmpty())
                .flatMap(path -> Stream.of(path, path + ".js", path + ".mjs", path + "/index.js"))
                .flatMap(path -> Stream.ofNullable(files.get(folder + path.replaceFirst("^\\./", ""))))
                .findFirst();
    }

    /** Returns the files that a package's "exports" give for a path. */
    private static Stream<String> exported(JsonNode exports, String path) {
        String wanted = path.isEmpty() ? "." : "./" + path;
        Stream<String> listed = exports.properties().stream().flatMap(entry -> {
            String prefix = entry.getKey().replace("*", "");
            boolean matches = entry.getKey().endsWith("*") ? wanted.startsWith(prefix) : wanted.equals(prefix);
            return matches
                    ? targetsOf(entry.getValue()).map(target -> target.replace("*", wanted.substring(prefix.length())))
                    : Stream.of();
        });
        return path.isEmpty() ? Stream.concat(listed, targetsOf(exports)) : listed;
    }

    private static Stream<String> targetsOf(JsonNode target) {
        return target.isTextual()
                ? Stream.of(target.asText())
                : CONDITIONS.stream().filter(target::has).flatMap(name -> targetsOf(target.get(name)));
    }
}
