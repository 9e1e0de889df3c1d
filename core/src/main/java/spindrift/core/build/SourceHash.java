package spindrift.core.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.digest.Digest;

/** The build step that hashes the rendering code's sources for {@link Build}. Class files would differ by JDK. */
public final class SourceHash {
    private static final List<String> RENDERING_MODULES =
            List.of("core", "film", "actors", "engine", "sky", "ocean", "terrain", "world");
    /** What editors and merges leave lying about. */
    private static final Pattern LITTER = Pattern.compile("[.#].*|.*(~|\\.orig|\\.rej|\\.bak)");

    private record Source(String path, String content) {}

    private record Sources(List<Source> files) {}

    private SourceHash() {}

    /** Takes the checkout's root and the folder of compiled classes. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[1], SourceHash.class.getPackageName().split("\\.", -1))
                .resolve(Build.RESOURCE);
        String hash = of(Path.of(arguments[0]));
        // An untouched file lets Maven keep the jar that it has.
        if (!Files.exists(file) || !Files.readString(file).equals(hash)) {
            Files.writeString(file, hash);
        }
    }

    public static String of(Path root) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String module : RENDERING_MODULES) {
            for (Path file : filesUnder(root.resolve(module).resolve("src/main"))) {
                // Latin-1 keeps every byte. Line ends depend on how Git checked the file out.
                String content = Files.readString(file, StandardCharsets.ISO_8859_1);
                sources.add(new Source(root.relativize(file).toString(), content.replace("\r\n", "\n")));
            }
        }
        sources.sort(Comparator.comparing(Source::path));
        return Digest.of(new Sources(sources));
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .filter(file ->
                            !LITTER.matcher(file.getFileName().toString()).matches())
                    .toList();
        }
    }
}
