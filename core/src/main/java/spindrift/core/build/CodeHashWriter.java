package spindrift.core.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.digest.Sha256;

/** The build step that computes the values of {@link CodeHash}. It reads sources, as class files differ by JDK. */
public final class CodeHashWriter {
    /** Matches the temporary files of editors and merges. */
    private static final Pattern TEMPORARY = Pattern.compile("[.#].*|.*(~|\\.orig|\\.rej|\\.bak)");

    private record ModuleSources(List<SourceFile> files, List<String> uses) {}

    private record SourceText(String path, String text, List<String> libraries) {}

    private final Path checkout;
    private final Map<SourceText, SourceFile> parsed = new HashMap<>();
    private final Map<String, ModuleSources> modules = new HashMap<>();

    public CodeHashWriter(Path checkout) {
        this.checkout = checkout;
    }

    /** Makes later calls read the checkout again. Only the files that have changed are parsed again. */
    public void refresh() {
        modules.clear();
    }

    /** Takes the checkout's root, a folder of compiled classes, and the modules that are compiled into it. */
    public static void main(String[] arguments) throws IOException {
        CodeHashWriter writer = new CodeHashWriter(Path.of(arguments[0]));
        String text = Stream.of(arguments)
                .skip(2)
                .flatMap(module -> writer.hashesOf(module).entrySet().stream())
                .map(entry -> entry + "\n")
                .collect(Collectors.joining());
        Path file = Path.of(arguments[1], CodeHash.RESOURCE);
        // An untouched file lets Maven keep the jar that it has.
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }
    }

    /** Returns the hash of a whole module, under its name, and of each {@link HashedCode} class in it. */
    public SortedMap<String, String> hashesOf(String module) {
        List<SourceFile> files = sourcesOf(module).files();
        SortedMap<String, String> hashes = new TreeMap<>(Map.of(module, hash(files)));
        files.stream()
                .filter(SourceFile::isHashedCode)
                .forEach(root -> hashes.put(root.className(), hash(reachedFrom(module, root))));
        return hashes;
    }

    /** Returns the paths, from their source roots, of the files that a {@link HashedCode} class's hash covers. */
    public List<String> coveredBy(String module, String className) {
        return sourcesOf(module).files().stream()
                .filter(root -> root.className().equals(className))
                .flatMap(root -> reachedFrom(module, root).stream())
                .map(SourceFile::path)
                .toList();
    }

    private Collection<SourceFile> reachedFrom(String module, SourceFile root) {
        List<String> excepted = root.excepted();
        Map<String, SourceFile> unreached = withDependencies(module)
                .flatMap(used -> sourcesOf(used).files().stream())
                .filter(file -> excepted.stream().noneMatch(name -> (file.className() + ".").startsWith(name + ".")))
                .collect(Collectors.toMap(SourceFile::path, file -> file, (first, second) -> first));
        Map<String, List<String>> subtypes = new HashMap<>();
        unreached.forEach((path, file) -> file.supertypes()
                .forEach(type ->
                        subtypes.computeIfAbsent(type, key -> new ArrayList<>()).add(path)));
        List<SourceFile> reached = new ArrayList<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(root.path()));
        while (!waiting.isEmpty()) {
            SourceFile file = unreached.remove(waiting.pop());
            if (file != null) {
                reached.add(file);
                file.references().forEach(waiting::add);
                waiting.addAll(subtypes.getOrDefault(file.path(), List.of()));
            }
        }
        return reached;
    }

    private Stream<String> withDependencies(String module) {
        return Stream.concat(
                        Stream.of(module), sourcesOf(module).uses().stream().flatMap(this::withDependencies))
                .distinct();
    }

    private static String hash(Collection<SourceFile> files) {
        return Sha256.of(files.stream()
                .map(SourceFile::hash)
                .sorted()
                .collect(Collectors.joining())
                .getBytes(StandardCharsets.US_ASCII));
    }

    private ModuleSources sourcesOf(String module) {
        return modules.computeIfAbsent(module, name -> {
            Pom pom = Pom.read(checkout.resolve(name));
            try {
                return new ModuleSources(read(checkout.resolve(name + "/src/main"), pom.libraries()), pom.modules());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private List<SourceFile> read(Path main, List<String> libraries) throws IOException {
        List<SourceFile> files = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(main)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                if (!TEMPORARY.matcher(file.getFileName().toString()).matches()) {
                    // Latin-1 keeps every byte. Line ends depend on how Git checked the file out.
                    String text =
                            Files.readString(file, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
                    String path = main.relativize(file).toString().replaceFirst("\\w+/", "");
                    files.add(parsed.computeIfAbsent(
                            new SourceText(path, text, libraries), key -> SourceFile.parse(path, text, libraries)));
                }
            }
        }
        return files;
    }
}
