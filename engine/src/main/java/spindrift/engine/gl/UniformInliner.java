package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL45C.GL_UNIFORM_SIZE;
import static org.lwjgl.opengl.GL45C.glGetActiveUniformName;
import static org.lwjgl.opengl.GL45C.glGetActiveUniformsi;
import static org.lwjgl.opengl.GL45C.glGetProgrami;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rewrites a full-screen pass so that its vertex shader reads the uniforms and passes them on as flat inputs. The
 * fragment shaders of llvmpipe 22.3 fetch each float of a uniform for every pixel, in over twenty instructions, and a
 * flat input in one. Names and values are unchanged.
 *
 * <p>A vertex shader opts in with the line in {@link #DIRECTIVE}, and may have an output only at location 0.
 */
final class UniformInliner {
    private static final String DIRECTIVE = "\n// inline uniforms\n";
    private static final Pattern DECLARATION =
            Pattern.compile("(?m)^uniform (float|vec[234]|mat3x2) (\\w+)(\\[.+])?;$");

    /** The floats that fit in 30 of llvmpipe's 32 inputs. The rest stay uniforms. */
    private static final int MAX_FLOATS = 30 * 4;

    /** The longest array to inline. A longer one is indexed by a variable, and would be copied for every pixel. */
    private static final int MAX_ARRAY_LENGTH = 4;

    /** A uniform to inline. An array's length runs to the last element that is used. */
    private record Uniform(String type, String name, boolean array, int length) {
        /** Returns an assignable expression for each of its floats. */
        List<String> floats() {
            List<String> parts =
                    switch (type) {
                        case "float" -> List.of("");
                        case "mat3x2" -> List.of("[0].x", "[0].y", "[1].x", "[1].y", "[2].x", "[2].y");
                        default -> List.of(".x", ".y", ".z", ".w").subList(0, type.charAt(3) - '0');
                    };
            return IntStream.range(0, length)
                    .mapToObj(index -> array ? name + "[" + index + "]" : name)
                    .flatMap(element -> parts.stream().map(element::concat))
                    .toList();
        }

        String declarator() {
            return type + " " + name + (array ? "[" + length + "]" : "");
        }
    }

    private final Map<String, Uniform> inlined = new LinkedHashMap<>();
    private final List<String> floats = new ArrayList<>();

    /** Selects the fragment shader's uniforms that a linked program uses, as far as they fit. */
    UniformInliner(int program, String fragmentText) {
        Map<String, Integer> lengths = new HashMap<>();
        for (int index = 0; index < glGetProgrami(program, GL_ACTIVE_UNIFORMS); index++) {
            String name = glGetActiveUniformName(program, index).replace("[0]", "");
            lengths.put(name, glGetActiveUniformsi(program, index, GL_UNIFORM_SIZE));
        }
        for (MatchResult found : DECLARATION.matcher(fragmentText).results().toList()) {
            String name = found.group(2);
            addIfRoom(new Uniform(found.group(1), name, found.group(3) != null, lengths.getOrDefault(name, 0)));
        }
    }

    static boolean appliesTo(String vertexText) {
        return vertexText.contains(DIRECTIVE)
                && GlContext.current().options().inlinesUniforms()
                && GlContext.current().isLlvmpipe();
    }

    private void addIfRoom(Uniform uniform) {
        boolean eligible = uniform.length > 0 && uniform.length <= MAX_ARRAY_LENGTH;
        boolean fits = floats.size() + uniform.floats().size() <= MAX_FLOATS;
        if (eligible && fits && inlined.putIfAbsent(uniform.name, uniform) == null) {
            floats.addAll(uniform.floats());
        }
    }

    String rewriteVertex(String vertexText) {
        Stream<MatchResult> declarations = DECLARATION.matcher(vertexText).results();
        List<String> declared = declarations.map(found -> found.group(2)).toList();
        String uniforms = inlined.values().stream()
                .filter(uniform -> !declared.contains(uniform.name))
                .map(uniform -> "uniform " + uniform.declarator() + ";\n")
                .collect(Collectors.joining());
        return withCopies(vertexText + uniforms, "out", name -> slotOf(name) + " = " + name);
    }

    /** Returns the fragment shader with the inlined uniforms as plain variables. */
    String rewriteFragment(String fragmentText) {
        String text = DECLARATION
                .matcher(fragmentText)
                .replaceAll(found ->
                        inlined.containsKey(found.group(2)) ? found.group().replace("uniform ", "") : found.group());
        return withCopies(text, "in", name -> name + " = " + slotOf(name));
    }

    /** Wraps {@code main} in one that first copies each float. Line numbers are unchanged. */
    private String withCopies(String text, String direction, UnaryOperator<String> copy) {
        if (floats.isEmpty()) {
            return text;
        }
        return text.replace("void main()", "void ownMain()")
                + "layout(location = 1) flat " + direction + " vec4 inlined[" + (floats.size() + 3) / 4 + "];\n"
                + floats.stream().map(copy).collect(Collectors.joining(";\n", "void main() {\n", ";\nownMain();\n}\n"));
    }

    private String slotOf(String source) {
        int index = floats.indexOf(source);
        return "inlined[" + index / 4 + "][" + index % 4 + "]";
    }
}
