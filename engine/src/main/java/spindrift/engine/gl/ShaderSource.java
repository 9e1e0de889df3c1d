package spindrift.engine.gl;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A shader's source, with its includes expanded. Shaders are named {@code module/file}.
 *
 * <p>A line {@code // variants: A B} declares names, any of which may be defined. Variants replace branches on
 * uniforms, which llvmpipe does not skip.
 *
 * @param files its source files, indexed by the numbers in compiler messages
 */
public record ShaderSource(String body, List<String> files, List<String> variants) {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
    private static final Pattern VARIANTS = Pattern.compile("(?m)^// variants: (.+)$");

    public static ShaderSource load(String name) {
        List<String> files = new ArrayList<>();
        String body = expand(name, files);
        List<String> variants = VARIANTS.matcher(body)
                .results()
                .flatMap(match -> Arrays.stream(match.group(1).strip().split(" ")))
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
        List<String> lines = read(name).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            String resume = "#line " + (i + 2) + " " + number;
            String line = include.matches() ? expand(include.group(1), files) + resume : lines.get(i);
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
