package spindrift.engine.gl;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import spindrift.core.cache.Caches;

/**
 * A shader's source, with its includes expanded. Shaders are named {@code module/file}.
 *
 * <p>A line {@code // variants: A B} declares names, any of which may be defined. Variants replace branches on
 * uniforms, which llvmpipe does not skip.
 *
 * @param files its source files, indexed by the numbers in compiler messages
 */
public record ShaderSource(String body, List<String> files, List<String> variants) {
    private static final String INCLUDE = "#include ";
    private static final String VARIANTS = "// variants: ";

    private static final int CACHED = 256;
    private static final Function<String, ShaderSource> LOADED = Caches.memoize(CACHED, ShaderSource::parse);
    private static final Function<String, List<String>> LINES =
            Caches.memoize(CACHED, name -> read(name).lines().toList());

    public static ShaderSource load(String name) {
        return LOADED.apply(name);
    }

    private static ShaderSource parse(String name) {
        List<String> files = new ArrayList<>();
        String body = expand(name, files);
        List<String> variants = files.stream()
                .flatMap(file -> LINES.apply(file).stream())
                .filter(line -> line.startsWith(VARIANTS))
                .flatMap(line ->
                        Arrays.stream(line.substring(VARIANTS.length()).strip().split(" ")))
                .distinct()
                .toList();
        return new ShaderSource(body, List.copyOf(files), variants);
    }

    /** Returns the source with a variant's space-separated names defined. The shader must declare each. */
    public String text(String variant) {
        requireDeclared(variant, List.of(this));
        return stageText(variant);
    }

    /** Throws for a variant name that none of a program's stages declares. */
    static void requireDeclared(String variant, List<ShaderSource> stages) {
        for (String name : variant.split(" ", -1)) {
            if (!name.isEmpty() && stages.stream().noneMatch(stage -> stage.variants.contains(name))) {
                throw new IllegalArgumentException("No variant '" + name + "' is declared by "
                        + stages.stream().map(stage -> stage.files.get(0)).toList());
            }
        }
    }

    /** Returns the source of one stage of a program, ignoring names that only another stage declares. */
    String stageText(String variant) {
        return Arrays.stream(variant.split(" ", -1))
                .filter(variants::contains)
                .map(name -> "#define " + name + "\n")
                .collect(Collectors.joining("", "#version 450 core\n", body));
    }

    private static String expand(String name, List<String> files) {
        if (files.contains(name)) {
            return "";
        }
        int number = files.size();
        files.add(name);
        StringBuilder text = new StringBuilder("#line 1 " + number + "\n");
        List<String> lines = LINES.apply(name);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith(INCLUDE)) {
                text.append(expand(line.substring(INCLUDE.length() + 1, line.length() - 1), files));
                line = "#line " + (i + 2) + " " + number;
            }
            text.append(line).append('\n');
        }
        return text.toString();
    }

    private static String read(String name) {
        String resource = "/spindrift/" + name.replaceFirst("/", "/shaders/");
        try {
            return Resources.toString(Resources.getResource(ShaderSource.class, resource), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
