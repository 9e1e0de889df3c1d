package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL45C.GL_COMPUTE_SHADER;
import static org.lwjgl.opengl.GL45C.GL_FALSE;
import static org.lwjgl.opengl.GL45C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL45C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL45C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL45C.glAttachShader;
import static org.lwjgl.opengl.GL45C.glCompileShader;
import static org.lwjgl.opengl.GL45C.glCreateProgram;
import static org.lwjgl.opengl.GL45C.glCreateShader;
import static org.lwjgl.opengl.GL45C.glDeleteProgram;
import static org.lwjgl.opengl.GL45C.glDeleteShader;
import static org.lwjgl.opengl.GL45C.glDetachShader;
import static org.lwjgl.opengl.GL45C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL45C.glGetProgrami;
import static org.lwjgl.opengl.GL45C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL45C.glGetShaderi;
import static org.lwjgl.opengl.GL45C.glLinkProgram;
import static org.lwjgl.opengl.GL45C.glShaderSource;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import spindrift.core.error.MachineException;

/** Compiles shaders and links them. */
final class Linker {
    private static final Map<String, Integer> STAGES =
            Map.of("vert", GL_VERTEX_SHADER, "frag", GL_FRAGMENT_SHADER, "comp", GL_COMPUTE_SHADER);

    /** One shader stage's source. It is named after the first of its files. */
    private record Shader(List<String> files, String text) {
        String name() {
            return files.get(0);
        }

        int stage() {
            return Objects.requireNonNull(STAGES.get(name().substring(name().lastIndexOf('.') + 1)));
        }
    }

    private Linker() {}

    /** Links a program and returns its OpenGL name. A vertex shader comes before its fragment shader. */
    static int link(String variant, List<String> names) {
        List<ShaderSource> sources = names.stream().map(ShaderSource::load).toList();
        ShaderSource.requireDeclared(variant, sources);
        List<Shader> shaders = sources.stream()
                .map(source -> new Shader(source.files(), source.stageText(variant)))
                .toList();
        boolean inlines = UniformInliner.appliesTo(shaders.get(0).text);
        return link(inlines ? withInlinedUniforms(shaders.get(0), shaders.get(1)) : shaders);
    }

    /** Inlines a pair's uniforms. Only the driver knows which are used, so the pair is first linked unchanged. */
    private static List<Shader> withInlinedUniforms(Shader vertex, Shader fragment) {
        int trial = link(List.of(vertex, fragment));
        UniformInliner inliner = new UniformInliner(trial, fragment.text);
        glDeleteProgram(trial);
        return List.of(
                new Shader(vertex.files, inliner.rewriteVertex(vertex.text)),
                new Shader(fragment.files, inliner.rewriteFragment(fragment.text)));
    }

    private static int link(List<Shader> shaders) {
        int program = glCreateProgram();
        int[] attached =
                shaders.stream().mapToInt(shader -> attach(program, shader)).toArray();
        glLinkProgram(program);
        // Detaching frees the shaders and the driver's compiled copies.
        Arrays.stream(attached).forEach(shader -> glDetachShader(program, shader));
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            List<String> names = shaders.stream().map(Shader::name).toList();
            throw rejected(String.join(" and ", names), glGetProgramInfoLog(program));
        }
        return program;
    }

    private static int attach(int program, Shader source) {
        int shader = glCreateShader(source.stage());
        glAttachShader(program, shader);
        glDeleteShader(shader);
        glShaderSource(shader, source.text);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw rejected(source.files.toString(), glGetShaderInfoLog(shader));
        }
        return shader;
    }

    private static MachineException rejected(String what, String log) {
        // A lost context rejects every shader.
        GlContext.current().checkNotLost();
        return new MachineException("The driver rejected " + what + ". Try another device, or a newer driver.\n" + log);
    }
}
