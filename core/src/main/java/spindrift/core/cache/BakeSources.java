package spindrift.core.cache;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.digest.Digest;

/**
 * The build step that hashes the sources of each bake's generator, for {@link BakeKey}. Class files would differ by JDK.
 *
 * <p>A generator's sources are its own file and, in turn, each class and shader that one of those names, and each class
 * that implements one of them. So an edit anywhere else keeps the bakes. The OpenGL wrappers are left out, since they
 * only hand work to a shader.
 */
public final class BakeSources {
    private static final Pattern GENERATOR = Pattern.compile("BakeKey\\s*\\.of\\(\\s*\\w+\\.class");
    private static final Pattern QUALIFIED_CLASS = Pattern.compile("\\bspindrift(\\.[a-z]\\w*)+\\.[A-Z]\\w*");
    private static final Pattern SIMPLE_CLASS = Pattern.compile("\\b[A-Z]\\w*");
    private static final Pattern SHADER = Pattern.compile("\"(\\w+)/(\\w+\\.(?:vert|frag|comp|glsl))\"");
    private static final Pattern SUPERTYPES = Pattern.compile("\\b(?:implements|extends)\\s[^{;]*");
    private static final String OPENGL_WRAPPERS = "spindrift/engine/gl/";

    private record Source(String path, String content) {}

    private record Sources(List<Source> files) {}

    /** Each text by its path from a source root, such as {@code spindrift/sky/cloud/CloudPool.java}. */
    private final Map<String, String> texts = new TreeMap<>();

    /** Reads the sources of a module, and of the engine that it uses. */
    BakeSources(Path checkout, String module) throws IOException {
        for (String used : List.of("core", "engine", module)) {
            read(checkout.resolve(used).resolve("src/main/java"));
        }
        read(checkout.resolve("engine/src/main/resources"));
        read(checkout.resolve(module).resolve("src/main/resources"));
    }

    /** Takes the checkout's root, the folder of compiled classes, and the modules that are compiled into it. */
    public static void main(String[] arguments) throws IOException {
        for (String module : List.of(arguments).subList(2, arguments.length)) {
            BakeSources sources = new BakeSources(Path.of(arguments[0]), module);
            for (String generator : sources.generators()) {
                Path file = Path.of(arguments[1], generator.replace(".java", BakeKey.RESOURCE_SUFFIX));
                String hash = sources.hashOf(generator);
                // An untouched file lets Maven keep the jar that it has.
                if (!Files.exists(file) || !Files.readString(file).equals(hash)) {
                    Files.writeString(file, hash);
                }
            }
        }
    }

    private void read(Path sourceRoot) throws IOException {
        try (Stream<Path> paths = Files.walk(sourceRoot)) {
            for (Path file : paths.filter(
                            path -> path.getFileName().toString().matches("\\w+\\.(java|vert|frag|comp|glsl)"))
                    .toList()) {
                // Latin-1 keeps every byte. Line ends depend on how Git checked the file out.
                String text = Files.readString(file, StandardCharsets.ISO_8859_1);
                texts.put(sourceRoot.relativize(file).toString(), text.replace("\r\n", "\n"));
            }
        }
    }

    /** The classes that make a {@link BakeKey} of themselves. */
    private List<String> generators() {
        return texts.keySet().stream()
                .filter(path -> GENERATOR.matcher(textOf(path)).find())
                .toList();
    }

    String hashOf(String generator) {
        return Digest.of(new Sources(reachedFrom(generator).entrySet().stream()
                .map(file -> new Source(file.getKey(), file.getValue()))
                .toList()));
    }

    SortedMap<String, String> reachedFrom(String generator) {
        Map<String, List<String>> subtypes = subtypes();
        SortedMap<String, String> reached = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(generator));
        while (!waiting.isEmpty()) {
            String path = waiting.pop();
            if (!path.startsWith(OPENGL_WRAPPERS) && reached.putIfAbsent(path, textOf(path)) == null) {
                waiting.addAll(namedIn(path));
                waiting.addAll(subtypes.getOrDefault(path, List.of()));
            }
        }
        return reached;
    }

    private Map<String, List<String>> subtypes() {
        Map<String, List<String>> subtypes = new TreeMap<>();
        for (String path : texts.keySet()) {
            Set<String> supertypes = found(SUPERTYPES, textOf(path))
                    .flatMap(clause -> found(SIMPLE_CLASS, clause.group()))
                    .map(name -> name.group() + ".java")
                    .collect(Collectors.toSet());
            for (String named : supertypes.isEmpty() ? List.<String>of() : namedIn(path)) {
                if (supertypes.contains(Path.of(named).getFileName().toString())) {
                    subtypes.computeIfAbsent(named, key -> new ArrayList<>()).add(path);
                }
            }
        }
        return subtypes;
    }

    /** The files that one names: by an import or a full name, by a simple name in its own package, or as a shader. */
    private List<String> namedIn(String path) {
        String text = textOf(path);
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        return Stream.of(
                        found(QUALIFIED_CLASS, text).map(name -> name.group().replace('.', '/') + ".java"),
                        found(SIMPLE_CLASS, text).map(name -> folder + name.group() + ".java"),
                        found(SHADER, text).map(name -> "spindrift/" + name.group(1) + "/shaders/" + name.group(2)))
                .flatMap(paths -> paths)
                .filter(texts::containsKey)
                .distinct()
                .toList();
    }

    private static Stream<MatchResult> found(Pattern pattern, String text) {
        return pattern.matcher(text).results();
    }

    private String textOf(String path) {
        return Objects.requireNonNull(texts.get(path));
    }
}
